"""Whether a message is a clear, unconditional yes: the one reading that opens the gate.

The reader must be all but certain of it, and then code still looks for anything that the yes
would change. The engine compares names and services with the read-back too.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

from bot.core.acts import Act, Do, Role
from bot.core.domain import Opening
from bot.core.meaning import Context, When
from bot.dialogue.tokens import Token
from bot.dialogue.understanding import second_opinion
from bot.dialogue.understanding.language_files import Veto
from bot.dialogue.understanding.languages import Language, phrases
from bot.dialogue.understanding.placed import searchable
from bot.dialogue.understanding.tagger import Tagged

# Odds, as logarithms. Nothing but a yes passes these and the vetoes, in the development sets.
LIKELY, BEYOND_DOUBT = 1.4, 2.6
_A_STRANGE_WORD = 1.0
_ABOUT_MONEY = (Do.ASK_PRICE, Do.ASK_TOTAL, Do.ASK_FEE)
_AGREE = (Do.YES, Do.COMING)
BESIDE_A_YES = {
    Do.YES, Do.THANKS, Do.GREET, Do.BYE, Do.ASIDE, Do.COMING, Do.REQUEST_DOCUMENT,
    *(do for do in Do if do.startswith("ask.")),
}  # fmt: skip
_OTHER_BUSINESS: dict[str, tuple[Veto, ...]] = {
    "confirm_book": ("moving", "cancelling"),
    "confirm_move": ("cancelling",),
    "confirm_cancel": ("booking", "moving"),
}


def odds(
    tagged: Tagged, tokens: Sequence[Token], words: Sequence[str], asked: str, language: Language
) -> float:
    """Midway between the network's odds and the second judge's, and less for a strange word.

    A word that the corpus lacks may be an objection, so with one there is no certainty.
    """
    if not language.trained:
        return -math.inf
    first = second = tagged.yes
    if asked in second_opinion.CONTEXTS:
        second = second_opinion.odds(second_opinion.buckets(tokens, words, tagged.clauses, asked))
    strange = any(word.isalpha() and not language.vocabulary.knows(word) for word in words)
    midway = (first + second) / 2
    return min(midway - _A_STRANGE_WORD, LIKELY) if strange else midway


def is_plain(acts: Sequence[Act], language: Language) -> bool:
    """A listed yes, with nothing beside it but a courtesy, or a time for `stands` to compare."""
    polite = [a for a in acts if a.do in (Do.THANKS, Do.BYE) and a.sure and a.words.count(" ") < 3]
    rest = [act for act in acts if act not in polite]
    if len(rest) != 1 or not rest[0].sure:
        return False
    words = rest[0].words.replace((rest[0].wanted and rest[0].said(Role.WHEN)) or "", "")
    return language.says_only(searchable(words)) == Do.YES


def stands(acts: Sequence[Act], odds: float, context: Context, language: Language) -> bool:
    """Whether nothing in these acts takes their yes back."""
    agreeing = [act for act in acts if act.do in _AGREE]
    beside = BESIDE_A_YES | ({Do.ABSENT} if context.asked == "confirm_cancel" else set())
    if not agreeing or not {act.do for act in acts} <= beside:
        return False
    if context.asked == "confirm_cancel" and any(act.do == Do.COMING for act in acts):
        return False
    if all(act.words.endswith("?") for act in agreeing) and len(agreeing[0].words.split()) <= 3:
        return False
    polite = " ".join(act.words for act in acts if act in agreeing or act.do == Do.THANKS)
    whole = Act(Do.YES, polite)  # The reader may cut a vetoed phrase in two.
    certain = odds >= BEYOND_DOUBT
    if any(_is_vetoed(act, context, language, certain=certain) for act in (*acts, whole)):
        return False
    if context.read_back is None:
        return True
    asks = any(act.do.startswith("ask.") for act in acts)
    if asks and _leads_into_a_question(agreeing, context, language):
        return False
    if _only_nods(acts, context, language) or _only_opens_a_question(acts, language):
        return False
    if any(_changes_a_detail(act, context, context.read_back, language) for act in agreeing):
        return False
    return not _names_another_time(acts, context, context.read_back, language)


def without_the_visits_time(
    acts: Sequence[Act], context: Context, language: Language
) -> str | None:
    """The message less the times that only repeat the read-back's, if it has any.

    The reader is not told what was read back, so it may take "yes, on Saturday" for a change.
    """
    if context.asked not in ("confirm_book", "confirm_move") or not any(a.wanted for a in acts):
        return None
    if not all(act.do in (*BESIDE_A_YES, Do.PREFER) and not act.shift for act in acts):
        return None
    if any(a.unwanted or not all(_restates(when, context) for when in a.wanted) for a in acts):
        return None
    if not all(_is_definite(act, language) for act in acts if act.wanted):
        return None
    rest = whole = " ".join(act.words for act in acts)
    agrees = phrases(language.words.agreement).occur_in(searchable(whole, language))
    if not (agrees or any(act.do == Do.YES for act in acts)):
        return None  # "Make it Saturday" only proposes.
    for mark in (mark for act in acts if act.wanted for mark in act.marks):
        rest = rest.replace(mark.words, "", 1) if mark.role == Role.WHEN else rest
    return " ".join(rest.split()).lstrip(" ,.") if rest != whole else None


def _is_definite(act: Act, language: Language) -> bool:
    """ "The Saturday after" and "in the daytime" do not name the visit's time."""
    ends = (act.words, *(mark.words for mark in act.marks if mark.role == Role.WHEN))
    dangles = any(map(language.grammar.ends_in_a_bound, ends))
    return not dangles and all(w.exact or (w.has_days and not w.has_hours) for w in act.wanted)


def _leads_into_a_question(agreeing: Sequence[Act], context: Context, language: Language) -> bool:
    """ "By the way" and "before you book" sit where a yes would."""
    words = " ".join(act.words for act in agreeing)
    said, agreement = searchable(words, language), phrases(language.words.agreement)
    agrees = language.alone[Do.YES].occur_in(said) or agreement.occur_in(said)
    vetoed = _is_vetoed(Act(Do.ASK_OTHER, words), context, language, certain=False)
    return vetoed or (language.trained and not agrees)


def _changes_a_detail(act: Act, context: Context, visit: Opening, language: Language) -> bool:
    other = phrases(language.words.other).occur_in(searchable(act.words, language))
    return bool(
        (act.unwanted or act.shift or act.not_doctors or act.not_services or act.wrong_weekday)
        or (other and context.asked == "confirm_cancel")
        or (act.said(Role.WHEN) and not (act.wanted or act.old))  # It could not be read.
        or any(visit.doctor not in named.codes for named in act.doctors)
        or (act.branch and visit.branch not in act.branch.codes)
        or not all(_restates(when, context) for when in act.wanted)
    )


def _names_another_time(
    acts: Sequence[Act], context: Context, visit: Opening, language: Language
) -> bool:
    """The reader may take "on Friday" for a remark. Any time but the visit's own is a doubt."""
    remarks = (Do.BYE, Do.THANKS, *((Do.ASIDE,) if context.asked == "confirm_book" else ()))
    for before, act in pairwise([None, *acts]):
        if act and act.do in remarks and (found := language.grammar.read(act.words, context.now)):
            runs_on = before is not None and before.do == Do.YES and before.words[-1:].isalpha()
            vague = found.when.date is None and not found.when.exact  # "I'll come after work."
            if not ((vague and not runs_on) or found.when.admits(visit.datetime)):
                return True
    return False


def _is_vetoed(act: Act, context: Context, language: Language, *, certain: bool) -> bool:
    """By the language's own short lists. Only `statement` and a remark give way to certainty."""
    kinds: tuple[Veto, ...] = ("question",)
    if not act.do.startswith("ask."):
        business = _OTHER_BUSINESS.get(context.asked, ())
        binding = () if act.do == Do.ASIDE else business  # "I'll cancel my haircut."
        kinds = ("refusal", *binding) if certain else ("refusal", "statement", *business)
    if act.do == Do.ABSENT or (act.do == Do.ASIDE and context.asked == "confirm_cancel"):
        kinds = ("booking", "moving")  # Why they cannot come is no refusal to cancel.
    text, lists = searchable(act.words, language), language.words.vetoes
    found = phrases(*(lists.get(kind, "") for kind in kinds)).covered(text)
    return not found <= phrases(lists.get("harmless", "")).covered(text)


def _only_nods(acts: Sequence[Act], context: Context, language: Language) -> bool:
    """ "Ok, bye" is how one leaves. After a doubt, or before "how much?", "ok" only waits."""
    said = searchable(" ".join(act.words for act in acts if act.do == Do.YES), language)
    polite = language.courtesy.covered(said)
    nods = len(phrases(language.words.nods).covered(said) | polite) == len(said.tokens)
    coming = phrases(language.words.vetoes.get("booking", ""))
    partings = (act for act in acts if act.do == Do.BYE and not (act.wanted or act.old))
    leaves = any(not coming.occur_in(searchable(act.words, language)) for act in partings)
    weighs = any(act.do in _ABOUT_MONEY for act in acts)
    return nods and (leaves or weighs or context.hesitated)


def _only_opens_a_question(acts: Sequence[Act], language: Language) -> bool:
    """With no stop after it, "ok" or "correct" may be a question's first word.

    "Yes" is not, except in a question about money: "agreeing costs nothing?"
    """
    yeses = [at for at, act in enumerate(acts) if act.do == Do.YES]
    if len(yeses) != 1 or not any(act.do.startswith("ask.") for act in acts[yeses[0] + 1 :][:1]):
        return False
    words = acts[yeses[0]].words
    said = searchable(words, language)
    weak = phrases(language.words.nods, language.words.agreement).covered(said)
    weighs = acts[yeses[0] + 1].do in _ABOUT_MONEY and len(said.tokens) <= 2
    return words[-1:].isalpha() and (weighs or len(weak) == len(said.tokens))


def _restates(when: When, context: Context) -> bool:
    """Only the very day and time: "any time next week" admits the visit but does not name it."""
    if when.shift or when.earliest or when.not_dates or when.not_weekdays or when.not_hours:
        return False
    if when.date_to not in (None, when.date) or len(when.weekdays) > 1:
        return False
    return context.read_back is not None and when.admits(context.read_back.datetime)
