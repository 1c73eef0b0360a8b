"""Which of the listed times, visits or buttons a message chooses. It never guesses."""

from collections.abc import Sequence
from itertools import pairwise

from bot.core.acts import Act, Do, Role
from bot.core.domain import Opening
from bot.core.meaning import Context, When
from bot.dialogue.tokens import tokenize
from bot.dialogue.understanding.languages import phrases
from bot.dialogue.understanding.placed import Placed, searchable

_CHOOSE = {Do.PICK, Do.PREFER, Do.YES, Do.BOOK, Do.MOVE, Do.GIVE, Do.CORRECT, Do.ANY, Do.NOISE}
_NAME_A_VISIT = {Do.CANCEL, Do.COMING, Do.ABSENT}
_HOLD_BACK = {Do.UNSURE, Do.CONDITION, Do.NEVER_MIND, Do.KEEP}
_IDLE = {Do.GREET, Do.THANKS, Do.BYE, Do.ASIDE}
_UNREAD = {Do.ASIDE, Do.OFF_TOPIC}
_SHORTEST_STEM = 4
_WORDS_OF_A_PLACE = 3  # "Second one" chooses; "first I want to ask something" does not.

Resolved = Sequence[tuple[Placed, Act]]


def choose(resolved: Resolved, context: Context) -> None:
    """Sets `pick` on the act that chooses, if one does."""
    if context.expects == "opening" or context.read_back:
        _complete_the_hour(resolved, context)
    if context.offered and context.expects in ("opening", "visit"):
        _take_the_answer_before_its_reason(resolved, context)
        _choose_listed(resolved, context)
    elif context.options:
        _choose_option(resolved, context)


def _complete_the_hour(resolved: Resolved, context: Context) -> None:
    """ "Half past" means such times as are on offer, or that of the only hour in view."""
    acts = [act for _, act in resolved]
    if any(
        act.shift or act.do in _HOLD_BACK or any(w.has_hours for w in act.wanted) for act in acts
    ):
        return
    days = [when for act in acts for when in act.wanted]
    shown = [context.read_back] if context.read_back else context.offered
    moments = [o.datetime for o in shown if not days or any(w.admits(o.datetime) for w in days)]
    for placed, act in resolved:
        minutes = placed.language.grammar.bare_minutes(placed.times_only())
        denied = phrases(placed.language.red_flags.denied_by).occur_in(placed.text)
        if minutes is None or denied or act.do not in _CHOOSE | _UNREAD:
            continue
        meant = [moment for moment in moments if moment.minute == minutes]
        if meant := meant or moments * (len(moments) == 1):
            act.do, act.sure = (act.do if act.do == Do.YES else Do.PREFER), True
            act.wanted = tuple(
                When(date=m.date(), time=m.time().replace(minute=minutes)) for m in meant
            )


def _take_the_answer_before_its_reason(resolved: Resolved, context: Context) -> None:
    """In "Ten, he naps at lunchtime" only lunchtime is ruled out, however ten was marked."""
    placed, act = resolved[0]
    if context.expects != "opening" or len(act.unwanted) != 2 or any(a.wanted for _, a in resolved):
        return
    (answer, reason), (first, comma, _) = act.unwanted, act.words.partition(",")
    language = placed.language
    if not (comma and answer.exact and answer.time and reason.time_to) or reason.has_days:
        return
    denied = phrases(language.red_flags.denied_by).occur_in(searchable(first, language))
    bare = language.grammar.read(first, context.now, expecting=True)
    alone = bare and bare.when.exact and language.grammar.is_all_time(first, context.now)
    if alone and not denied and not reason.admits_time(answer.time):
        act.wanted, act.unwanted = (answer,), (reason,)


def _set_a_question_aside(resolved: Resolved) -> None:
    for (_, act), (_, following) in pairwise(resolved):
        runs_on = act.words[-1:].isalnum() and following.do == Do.ASK_DOCTORS
        if runs_on and act.do in (Do.PICK, Do.PREFER) and not following.doctors:
            act.do = Do.ASIDE  # "The second one is with whom?" chooses nothing yet.


def _choose_listed(resolved: Resolved, context: Context) -> None:
    booked = context.expects == "visit"
    _set_a_question_aside(() if booked else resolved)
    kinds = _CHOOSE | _NAME_A_VISIT if booked else _CHOOSE
    choosing = [(placed, act) for placed, act in resolved if act.do in kinds]
    acts = [act for _, act in resolved]
    if not choosing or any(act.do in _HOLD_BACK - ({Do.KEEP} if booked else set()) for act in acts):
        return
    if any(act.said(Role.OTHER_DOCTOR) or (act.shift and not booked) for act in acts):
        return
    grammar, offered = choosing[0][0].language.grammar, context.offered
    text = ", ".join(placed.times_only().strip(" ,") for placed, _ in choosing)
    fitting = [at for at, opening in enumerate(offered) if _suits(opening, acts, booked)]
    position = grammar.position(text, len(offered))
    if not booked and (end := _end_of_a_day(choosing, offered)) in fitting:
        choosing[0][1].pick = end
        return
    if not booked and len(fitting) == 1 < len(offered) and _takes_the_other(choosing):
        choosing[-1][1].pick = fitting[0]
        return
    dated = [w for _, act in choosing if act.said(Role.WHEN) for w in act.wanted if w.date]
    if (
        position is not None
        and dated
        and not any(w.admits(offered[position].datetime) for w in dated)
    ):
        return  # "On the 1st" is a date, where the reader has marked it as one.
    if context.numbered and position is not None and text.strip(" .)!").isdecimal():
        pick: int | None = position  # Whatever hour or day of the month it could also be.
    elif len(fitting) == len(offered) or not _names_someone(acts):
        moments = [opening.datetime for opening in offered]
        pick = grammar.pick(text, context.now, moments, booked=booked)
    elif position is not None:
        pick = position
    elif any(act.wanted or act.old for act in acts):
        moments = [offered[at].datetime for at in fitting]
        among = grammar.pick(text, context.now, moments, booked=booked)
        pick = None if among is None else fitting[among]
    else:
        pick = None
    plain = not any(act.wanted or act.do in (Do.NO, Do.OTHER_TIMES) for act in acts)
    if pick is None and plain and len(fitting) == 1 and _names_someone(acts):
        pick = fitting[0]
    if pick not in fitting:
        return
    main = max((act for _, act in choosing), key=lambda act: (act.do == Do.PICK, bool(act.marks)))
    main.pick, main.do = pick, Do.PICK if main.do == Do.NOISE else main.do
    if position == pick:  # The "2" that chose is no hour, and "the first" no date.
        for _, act in choosing:
            act.wanted = tuple(w for w in act.wanted if booked and act.do == Do.MOVE and act.marks)
            act.old = ()


def _takes_the_other(choosing: Resolved) -> bool:
    """ "Nine is too early, so the other one." "Another day?" asks for a new look."""
    if any(act.wanted for _, act in choosing) or not any(act.unwanted for _, act in choosing):
        return False
    for placed, act in choosing:
        other = phrases(placed.language.words.other).covered(placed.text)
        closes = len(placed.tokens) - 1 in other and bool(act.unwanted)
        if other and (act.do == Do.PICK or closes) and "?" not in act.words:
            return True
    return False


def _end_of_a_day(choosing: Resolved, offered: Sequence[Opening]) -> int | None:
    """ "Friday's later one", where Friday has several."""
    days = [when for _, act in choosing for when in act.wanted]
    said = searchable(" ".join(act.said(Role.CHOICE) or "" for _, act in choosing))
    if len(days) != 1 or not days[0].has_days or days[0].has_hours:
        return None
    day, words = days[0].model_copy(update={"shift": None}), choosing[0][0].language.words
    places = [at for at, opening in enumerate(offered) if day.admits(opening.datetime)]
    first, last = (phrases(listed).occur_in(said) for listed in (words.first, words.last))
    return places[0 if first else -1] if len(places) > 1 and first != last else None


def _names_someone(acts: Sequence[Act]) -> bool:
    return any((act.doctors or act.branch) and act.do in _CHOOSE | _NAME_A_VISIT for act in acts)


def _suits(opening: Opening, acts: Sequence[Act], booked: bool) -> bool:
    for act in (act for act in acts if not act.do.startswith("ask.") and act.do != Do.KEEP):
        if act.doctors and not any(opening.doctor in named.codes for named in act.doctors):
            return False
        if any(opening.doctor in named.codes for named in act.not_doctors):
            return False
        if act.branch and act.branch.codes and opening.branch not in act.branch.codes:
            return False
        if not booked and any(when.admits(opening.datetime) for when in act.unwanted):
            return False
    return True


def _choose_option(resolved: Resolved, context: Context) -> None:
    """A button by its label, by words that only its label has, or by its place."""
    tokens = [token for placed, _ in resolved for token in placed.tokens]
    labels = [[token.bare for token in tokenize(label)] for label in context.options]
    typed, grammar = [token.bare for token in tokens], resolved[0][0].language.grammar
    if not tokens or any(act.do.startswith("alarm.") for _, act in resolved):
        return
    for at, label in enumerate(labels):
        same = typed in (label, [word for word in label if word.isalnum()])
        if same and (tokens[-1].stop != "?" or "?" in context.options[at]):
            _take(resolved[0][1], at)
            return
    if context.read_back:  # Nothing vaguer than its label or number may press "Yes".
        if len(typed) == 1 and typed[0].isdigit() and tokens[0].stop != "?":
            _take(resolved[0][1], grammar.position(typed[0], len(labels)))
        return
    for placed, act in resolved:
        if (
            (act.do not in _IDLE or len(resolved) == 1)
            and placed.tokens
            and placed.tokens[-1].stop != "?"
        ):
            _take(act, _option(placed, act, labels, context))
            if act.pick is not None:
                return


def _option(placed: Placed, act: Act, labels: list[list[str]], context: Context) -> int | None:
    named = {"service": act.services, "doctor": act.doctors, "branch": [act.branch]}
    if any(one and one.codes for one in named.get(context.expects or "", ())):
        return None  # It is named, perhaps among other things that a pick would hide.
    denied = phrases(placed.language.red_flags.denied_by).occur_in(placed.text)
    if denied or act.do in (Do.NO, Do.UNSURE, Do.NEVER_MIND) or act.not_services or act.not_doctors:
        return None
    polite = placed.language.courtesy.covered(placed.text)
    typed = [token.bare for at, token in enumerate(placed.tokens) if at not in polite]
    marked = [token.bare for mark in act.marks for token in tokenize(mark.words)]
    vocabulary = placed.language.vocabulary
    telling = [word for word in typed if not vocabulary.is_common(word)]
    tests = (
        [at for at, label in enumerate(labels) if typed and _covers(label, typed)],
        [at for at, label in enumerate(labels) if label and _covers(typed, label)],
        [at for at, label in enumerate(labels) if marked and _covers(label, marked)],
        [at for at, label in enumerate(labels) if telling and _covers(label, telling)],
    )
    if fitting := next((found for found in tests if len(found) == 1), None):
        return fitting[0]
    counting = context.expects in ("age", "number", "phone", "birth_date")
    if counting or (len(typed) > _WORDS_OF_A_PLACE and act.do != Do.PICK):
        return None
    return placed.language.grammar.position(placed.times_only(), len(labels))


def _take(act: Act, pick: int | None) -> None:
    if pick is not None:
        act.pick = pick
        stated = act.do.startswith("ask.") and "?" not in act.words
        if act.do in (Do.NOISE, Do.OFF_TOPIC, Do.ASIDE) or stated or not act.sure:
            act.do, act.sure = Do.PICK, True
        if len(act.words) <= 2:
            act.wanted = ()


def _covers(words: Sequence[str], wanted: Sequence[str]) -> bool:
    return all(any(_alike(word, other) for other in words) for word in wanted)


def _alike(word: str, other: str) -> bool:
    shared = max(_SHORTEST_STEM, max(len(word), len(other)) - 2)
    return word[:shared] == other[:shared]
