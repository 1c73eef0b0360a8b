"""Mends a clause's marks by what code knows for sure: the clinic's names, and the visits.

The reader has never seen this clinic's catalogue, and cannot know what the patient has booked.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rapidfuzz import fuzz

from bot.core.acts import Act, Clause, Do, Mark, Person, Role
from bot.core.meaning import Context
from bot.dialogue.catalogue import Catalogue, Mention
from bot.dialogue.catalogue.medicine import GENERAL, PLAIN, medicine
from bot.dialogue.tokens import tokenize
from bot.dialogue.understanding.languages import Language, phrases
from bot.dialogue.understanding.placed import TIME_ROLES, Placed, searchable

_NAME_NOTHING = {
    Do.ASIDE, Do.OFF_TOPIC, Do.AUTO_REPLY, Do.GREET, Do.THANKS, Do.BYE, Do.SYMPTOM, Do.ANGRY,
    Do.ASK_MEDICAL, Do.FINE, Do.ALARM_CERTAIN, Do.ALARM_URGENT, Do.ALARM_POSSIBLE,
    Do.ALARM_SELF_HARM,
}  # fmt: skip
_WISHES = (Do.BOOK, Do.PREFER, Do.GIVE, Do.PICK, Do.YES, Do.CORRECT, Do.WAITLIST)
_OF_MENTION = {"service": Role.SERVICE, "doctor": Role.DOCTOR, "branch": Role.BRANCH}
_ENTRIES = (Role.SERVICE, Role.NOT_SERVICE, Role.DOCTOR, Role.NOT_DOCTOR)
_ONLY_A_TIME = (Do.PREFER, Do.GIVE, Do.PICK, Do.NOISE, Do.OFF_TOPIC, Do.ASIDE)
_RUN_ON_INTO = ((Role.NAME, Role.SERVICE), (Role.SERVICE, Role.DOCTOR))
_OF_QUESTION = {"confirm_cancel": Do.CANCEL, "confirm_move": Do.MOVE, "offer_move": Do.MOVE}
_ABOUT_WHICH = (*_WISHES, Do.NO, Do.CANCEL, Do.MOVE, Do.ASIDE, Do.NEVER_MIND, Do.OTHER_TIMES)
_DRASTIC = (Do.ANGRY, Do.STOP, Do.WRONG_NUMBER, Do.AUTO_REPLY, Do.REQUEST_COMPLAINT)
_REMARKS = (Do.ASIDE, Do.THANKS, Do.BYE)
_PARTICLES = {"de", "del", "della", "da", "di", "du", "dos", "la", "le", "van", "von", "der", "al"}
_NEARLY = 85  # Per cent of the letters.
_FRAGMENT = 6  # Words.
_NEED_TO_BE_SURE = (Role.RELATIVE, Role.WRITER, Role.ZONE, Role.NEXT_TO, Role.ALL, Role.WHICH)


def as_one_time(clauses: list[Clause], context: Context, language: Language) -> list[Clause]:
    """Asked for a time, a message that is nothing but one is left to the exact grammar."""
    words = " ".join(clause.words for clause in clauses)
    plain = all(clause.do in _ONLY_A_TIME for clause in clauses)
    relative = any(m.role in (Role.SHIFT, Role.OLD, Role.ZONE) for c in clauses for m in c.marks)
    if context.expects not in ("opening", "date", "time") or relative or not plain:
        return clauses
    tokens = tokenize(words)
    nods = len(tokens) > 1 and 0 in phrases(language.words.nods).covered(searchable(words))
    if not any(
        language.grammar.is_all_time(words[start:], context.now)
        for start in ((0, tokens[1].start) if nods else (0,))
    ):
        return clauses
    return [Clause(Do.PICK if all(c.do == Do.PICK for c in clauses) else Do.PREFER, words)]


def as_one_name(clauses: list[Clause], context: Context, language: Language) -> list[Clause]:
    """Asked for a name, a few words with capitals are one, even if some are everyday words."""
    words = " ".join(clause.words for clause in clauses)
    tokens, vocabulary = tokenize(words), language.vocabulary
    capitals = all(token.text.istitle() and token.stop != "?" for token in tokens)
    unbroken = not any(token.stop for token in tokens[:-1]) and 1 < len(tokens) <= _FRAGMENT
    other = any(c.sure and c.do in (Do.GREET, Do.THANKS, Do.YES, Do.NO, Do.BOOK) for c in clauses)
    names = [mark.words for clause in clauses for mark in clause.marks if mark.role == Role.NAME]
    particles = (  # "ana de la torre", but not «toi la Nam».
        len(tokens) > 2
        and all(token.text in _PARTICLES for token in tokens[1:-1])
        and (tokens[0].text in names or not vocabulary.knows(tokens[0].text))
    )
    introduced = any(  # «Я Аркадий Зуев».
        not start for start, _ in phrases(language.words.before_name).find(searchable(words))
    )
    named = {token.text for name in names for token in tokenize(name)}
    strange = all(t.text in named or (t.is_word and vocabulary.is_rare(t.text)) for t in tokens)
    one_name = len(names) == 1 and len(tokens) <= 3 and strange  # "bo tran", with "bo" unmarked.
    is_one = unbroken and ((capitals and names) or particles or one_name)
    if context.expects != "name" or not is_one or other or introduced:
        return clauses
    return [Clause(Do.GIVE, words, (Mark(Role.NAME, words.strip(" .!")),))]


def with_doubt(clause: Clause, language: Language) -> Clause:
    """Words that the reader has hardly seen are no ground for a handoff or an opt-out.

    A visit that is plainly named bears out a request to change it.
    """
    if clause.do in (Do.CANCEL, Do.MOVE) and any(
        m.role == Role.OLD and m.sure for m in clause.marks
    ):
        return replace(clause, sure=True)
    if clause.do not in _DRASTIC:
        return clause
    rare = [language.vocabulary.is_rare(token.text) for token in tokenize(clause.words)]
    return replace(clause, sure=False) if 2 * sum(rare) >= len(rare) else clause


def with_its_yes(clauses: list[Clause], language: Language) -> list[Clause]:
    """For a message that agrees, whose "yes," was read as part of the remark after it."""
    first = clauses[0]
    yes, comma, remark = first.words.partition(",")
    if first.do not in _REMARKS or language.says_only(searchable(yes, language)) != Do.YES:
        return clauses
    rest = [replace(first, words=remark.strip())] if remark.strip() else []
    return [Clause(Do.YES, yes + comma), *rest, *clauses[1:]]


def mend_marks(placed: Placed, catalogue: Catalogue, context: Context) -> None:
    do = placed.clause.do
    addresses = [word for word in placed.clause.words.split() if "@" in word.strip("@")]
    if placed.language.says_only(placed.text) == Do.YES:  # «Đồng ý» is no «đông y».
        for mark in placed.marks:
            placed.change(mark, None)
        return
    mentions = [] if do in _NAME_NOTHING else list(catalogue.mentions(placed.clause.words))
    _part_two_services(placed, mentions)
    _tell_the_writer(placed)
    for mention in mentions:
        _take_mention(placed, mention, context)
    for mark in placed.marks if do == Do.YES else ():
        if placed.language.says_only(searchable(mark.words, placed.language)) == Do.YES:
            placed.change(mark, None)
    _give_a_day_its_first_word(placed, catalogue, context)
    _join_a_split_name(placed, catalogue)
    if do in (*_WISHES, Do.NOISE):
        _find_what_was_asked_for(placed, catalogue, context)
    for (start, end), mark in placed.places():
        if mark.role in (Role.NAME, Role.WRITER) and not mark.value:
            _take_the_whole_name(placed, mark, start, end)
    for _, mark in placed.places():
        if _stands_for_nothing(mark, do, catalogue) or any(mark.words in one for one in addresses):
            placed.change(mark, None)
        elif mark.role == Role.WOMAN and _names_a_speciality(mark, catalogue):
            placed.change(mark, mark._replace(role=Role.SERVICE))
        elif _is_a_wish(placed, mark, context):
            placed.change(mark, mark._replace(role=Role.WHEN))
    if do in (Do.BOOK, Do.CANCEL, Do.MOVE) and not placed.said(Role.ALL):
        _find_both(placed)


def _part_two_services(placed: Placed, mentions: Sequence[Mention]) -> None:
    """ "Change the X-ray to a scan" may be marked as one long service."""
    roles = placed.language.grammar.roles
    for (start, end), mark in placed.places() if placed.clause.do == Do.MOVE else ():
        inside = [one for one in mentions if start <= one.start and one.end <= end]
        between = (placed.clause.words[one.end : other.start] for one, other in pairwise(inside))
        if mark.role == Role.SERVICE and any("INTO" in roles(words) for words in between):
            placed.change(mark, None)


def _give_a_day_its_first_word(placed: Placed, catalogue: Catalogue, context: Context) -> None:
    """A service's mark may run on into the day after it: «soi da thu | bay»."""
    grammar = placed.language.grammar
    for ((start, end), service), ((first, last), time) in pairwise(placed.places()):
        name, _, word = service.words.rpartition(" ")
        if (service.role, time.role) != (Role.SERVICE, Role.WHEN) or first != end + 1 or not name:
            continue
        day, rest = (grammar.read(w, context.now) for w in (f"{word} {time.words}", time.words))
        opens_it = day and day.when.has_days and (not rest or rest.when != day.when)
        if opens_it and catalogue.services(name) == catalogue.services(service.words):
            placed.change(service, None)
            placed.add(Role.SERVICE, start, start + len(name))
            placed.add(Role.WHEN, end - len(word), last)


def _tell_the_writer(placed: Placed) -> None:
    """In "I'm Olga Mir, son Tim Mir" the first name is not a patient's."""
    names = [(span, mark) for span, mark in placed.places() if mark.role == Role.NAME]
    if len(names) != 2 or placed.said(Role.WRITER):
        return
    ((start, end), own), ((other, _), _) = names
    words, language = placed.clause.words, placed.language
    lead, between = searchable(words[:start], language), tokenize(words[end:other])
    introduced = len(lead.tokens) == 1 and phrases(language.words.before_name).occur_in(lead)
    kin = len(between) == 1 and not language.vocabulary.is_common(between[0].text)  # Not "and".
    if introduced and words[end] == "," and kin:
        placed.change(own, own._replace(role=Role.WRITER))


def _take_mention(placed: Placed, mention: Mention, context: Context) -> None:
    role, words = _OF_MENTION[mention.kind], placed.clause.words
    for (start, end), mark in placed.places():
        if not (start < mention.end and mention.start < end) or mark.value:
            continue
        rest = [(a, b) for a, b in ((start, mention.start), (mention.end, end)) if a < b]
        may_choose = context.expects in ("opening", "doctor") or placed.clause.do == Do.YES
        chooses_a_doctor = role == Role.DOCTOR and may_choose
        is_no_name = mark.role == Role.NAME and not rest and (chooses_a_doctor or not mark.sure)
        idle = (_is_idle(placed, words[first:last], context) for first, last in rest)
        is_too_wide = mark.role == role and rest and all(idle)
        if mark.role in (*TIME_ROLES, Role.BRANCH) and mark.role != role:
            placed.change(mark, None)
            for first, last in rest if mark.role in TIME_ROLES else ():
                placed.add(mark.role, first, last)
        elif is_no_name or is_too_wide:
            placed.change(mark, None)
        elif (mark.role, role) in _RUN_ON_INTO and start < mention.start:
            placed.change(mark, None)
            placed.add(mark.role, start, mention.start)
    placed.add(role, mention.start, mention.end)


def _find_both(placed: Placed) -> None:
    """Before the people that it counts: "both my children"."""
    people = [start for (start, _), m in placed.places() if m.role in (Role.CHILD, Role.OFFSPRING)]
    for first, last in phrases(placed.language.words.both).find(placed.text):
        start, end = placed.tokens[first].start, placed.tokens[last - 1].end
        if any(0 < other - end <= len(" of my ") for other in people):
            placed.add(Role.ALL, start, end)


def _join_a_split_name(placed: Placed, catalogue: Catalogue) -> None:
    """ "Skin and mole check" is one service, also with a slip in it."""
    for ((start, _), one), ((_, end), other) in pairwise(placed.places()):
        if one.role == other.role == Role.SERVICE:
            words = placed.clause.words[start:end]
            services = (catalogue.clinic.services[code] for code in catalogue.services(words))
            names = (name.lower() for service in services for name in service.name.values())
            if any(fuzz.ratio(words.lower(), name) >= _NEARLY for name in names):
                placed.add(Role.SERVICE, start, end, surely=True)


def _find_what_was_asked_for(placed: Placed, catalogue: Catalogue, context: Context) -> None:
    """In answer to "which doctor?", and among those on offer, a bare name is enough."""
    finders = {"doctor": catalogue.doctors, "branch": catalogue.branches}
    find, words = finders.get(context.expects or ""), placed.clause.words
    plain = not any(placed.language.vocabulary.is_common(token.text) for token in placed.tokens)
    if (
        find
        and plain
        and len(placed.tokens) <= 2
        and not placed.said(Role.NOT_DOCTOR)
        and find(words)
    ):
        placed.add(_OF_MENTION[context.expects or ""], 0, len(words), surely=True)
    for token in placed.tokens if context.expects in ("opening", "doctor") else ():
        plain = not token.is_word or placed.language.vocabulary.is_common(token.text)
        if token.capital and token.start and not plain and catalogue.doctors(token.text):
            placed.add(Role.DOCTOR, token.start, token.end)


def _take_the_whole_name(placed: Placed, mark: Mark, start: int, end: int) -> None:
    """A capital that follows a name with no stop between is more of it."""
    marked = [span for span, other in placed.places() if other is not mark]
    reach = end
    for before, token in pairwise(placed.tokens):
        free = not any(first <= token.start < last for first, last in marked)
        if before.end == reach and not before.stop and token.text.istitle() and free:
            reach = token.end if len(token.text) > 1 and "'" not in token.text else reach
    if reach > end:
        placed.change(mark, None)
        placed.add(mark.role, start, reach)


def _is_idle(placed: Placed, words: str, context: Context) -> bool:
    """Whether these words beside a name are no part of it. The "MRI" of "knee MRI" is."""
    language = placed.language
    small = all(language.vocabulary.is_common(token.text) for token in tokenize(words))
    return small or language.grammar.is_all_time(words, context.now)


def _stands_for_nothing(mark: Mark, do: Do, catalogue: Catalogue) -> bool:
    if mark.role == Role.BRANCH:
        return len(catalogue.clinic.branches) == 1
    doubtful = (do == Do.YES and len(mark.words) < 10) or (
        do == Do.ASK_DOCTORS and mark.role == Role.SERVICE
    )
    if mark.role in _ENTRIES and (not mark.sure or doubtful):
        match = catalogue.find(mark.words)  # A service that the clinic lacks still means something.
        return not (match.codes or match.near or match.medical or catalogue.doctors(mark.words))
    return mark.role in _NEED_TO_BE_SURE and not mark.sure and do != Do.CANCEL


def _names_a_speciality(mark: Mark, catalogue: Catalogue) -> bool:
    """«Женский врач» is a gynaecologist, and no doctor who is a woman."""
    named = catalogue.vocabulary.concepts(mark.words) & medicine().specialities.keys()
    return bool(named - {GENERAL})


def _is_a_wish(placed: Placed, mark: Mark, context: Context) -> bool:
    """Whether words that were taken for a visit's time, or a date of birth, cannot be that."""
    if mark.role == Role.OLD:
        return placed.clause.do in _WISHES and not _may_have_a_visit(placed, context)
    if mark.role != Role.BORN:
        return False
    grammar, asked = placed.language.grammar, context.expects in ("age", "birth_date")
    born = grammar.birth_date(mark.words, context.now.date())
    return not (asked or born) and grammar.read(mark.words, context.now) is not None


def _may_have_a_visit(placed: Placed, context: Context) -> bool:
    if context.asked in ("offer", "confirm_book"):
        return False
    anew = placed.clause.do == Do.BOOK and not placed.said(Role.WHEN)
    return bool(context.visits or context.asked == "which_visit") and not anew


def _follow_up(acts: Sequence[Act], context: Context) -> None:
    """After a price, "and for a child?" asks for another."""
    act = acts[-1]
    vague = act.do in (Do.GIVE, Do.PREFER, Do.ASK_SERVICES) or not act.sure
    names_one = act.services or act.people or act.doctors
    short = len(acts) == 1 and len(act.words.split()) <= _FRAGMENT and act.words.endswith("?")
    if context.last_topic in ("price", "duration") and vague and names_one and short:
        act.do, act.sure = (act.do if act.wanted else Do(f"ask.{context.last_topic}")), True


def _turn_to_another_visit(acts: Sequence[Act], context: Context, language: Language) -> None:
    """In "not that one, the one on Friday" the day tells a visit, and is no new time for this."""
    task = _OF_QUESTION.get(context.asked)
    if not task or len(context.visits) < 2 or any(act.booking_id for act in acts):
        return
    words = searchable(" ".join(act.words for act in acts), language)
    if not phrases(language.words.other_visit).occur_in(words):
        return
    turning = [act for act in acts if act.do in _ABOUT_WHICH]
    for act in turning:
        act.do, act.pick, act.which = Do.ASIDE, None, None
    if turning:
        times = [when for act in turning for when in (*act.old, *act.wanted)]
        told = tuple(w for w in times if any(w.admits(visit.datetime) for visit in context.visits))
        main = turning[-1]
        main.do, main.sure, main.which, main.old = task, True, "other", told
        main.wanted, main.unwanted = tuple(w for w in main.wanted if w not in told), ()


def _take_the_age(acts: Sequence[Act]) -> None:
    """In "it's for my son, he's 27 and never has time" the remark still tells his age."""
    for before, act in pairwise(acts):
        of_another = len(before.people) == 1 and before.people[0].who not in (None, "self")
        only_an_age = len(act.people) == 1 and act.people[0] == Person(age=act.people[0].age)
        if act.do == Do.ASIDE and only_an_age and of_another and before.people[0].age is None:
            before.people = (replace(before.people[0], age=act.people[0].age),)


def _is_plain(word: str, catalogue: Catalogue) -> bool:
    return catalogue.vocabulary.concepts(word) <= PLAIN


def mend_acts(
    acts: Sequence[Act], catalogue: Catalogue, context: Context, language: Language
) -> None:
    """What only the whole message shows."""
    _turn_to_another_visit(acts, context, language)
    _take_the_age(acts)
    for act in acts:
        if act.do == Do.CORRECT and not act.sure and not act.has_details:
            act.do = Do.ASIDE
        asks = act.words.endswith("?") and any(one.codes for one in act.doctors)
        if act.do in (Do.OFF_TOPIC, Do.NOISE) and asks:  # A question that names one of our doctors.
            act.do, act.sure = Do.ASK_DOCTORS, True
        telling = (t.text for t in tokenize(act.words) if not _is_plain(t.text, catalogue))
        rare = map(language.vocabulary.is_rare, telling)
        if act.do == Do.ASK_SERVICES and not act.has_details and any(rare):
            act.do = Do.ASK_OTHER  # "Do you have a sauna?" does not ask for the whole list.
        medicines = phrases(language.words.medicines)
        if act.do == Do.ASK_OTHER and medicines.occur_in(searchable(act.words, language)):
            act.do = Do.ASK_MEDICAL
    _follow_up(acts, context)
    if context.in_flow:
        return
    if not any(
        person.name or person.who not in (None, "self") for a in acts for person in a.people
    ):
        for act in (act for act in acts if act.writer):  # There is nobody else to be the patient.
            own = replace(act.people[0] if act.people else Person(), name=act.writer)
            act.people, act.writer = (own,), None
    booking = next((act for act in acts if act.do == Do.BOOK), None)
    if booking and not any(act.services or act.complaint for act in acts):
        told = (act.words for act in acts if act.do in (Do.BOOK, Do.ASIDE))
        booking.complaint = next(filter(catalogue.treating, told), None)
