"""Whether a message is a clear, unconditional yes: the one reading that opens the gate.

The reader must be all but certain of it, and then code still looks for anything that the yes
would change. The engine compares names and services with the read-back too.
"""

from collections.abc import Sequence

from bot.core.acts import Act, Do, Role
from bot.core.meaning import Context, When
from bot.dialogue.understanding import yes_words
from bot.dialogue.understanding.language_files import Veto
from bot.dialogue.understanding.languages import Language, phrases
from bot.dialogue.understanding.placed import searchable

THRESHOLD = 0.9  # Nothing but a yes passes this and the vetoes, in the development sets.
WITH_A_STRANGE_WORD = 0.98
BESIDE_A_YES = {Do.YES, Do.THANKS, Do.GREET, Do.BYE, Do.ASIDE, Do.COMING} | {
    do for do in Do if do.startswith("ask.")
}
_OTHER_BUSINESS: dict[str, tuple[Veto, ...]] = {
    "confirm_book": ("moving", "cancelling"),
    "confirm_move": ("cancelling",),
    "confirm_cancel": ("booking", "moving"),
}


def is_likely(probability: float, words: Sequence[str], language: Language) -> bool:
    """A word that the corpus lacks may be an objection, so it asks for more certainty."""
    strange = any(word.isalpha() and not language.vocabulary.knows(word) for word in words)
    return language.trained and probability >= (WITH_A_STRANGE_WORD if strange else THRESHOLD)


def is_plain(acts: Sequence[Act], language: Language) -> bool:
    """A listed yes, with nothing beside it but a courtesy, or a time for `stands` to compare."""
    polite = [a for a in acts if a.do in (Do.THANKS, Do.BYE) and a.sure and a.words.count(" ") < 3]
    rest = [act for act in acts if act not in polite]
    if len(rest) != 1 or not rest[0].sure:
        return False
    words = rest[0].words.replace((rest[0].wanted and rest[0].said(Role.WHEN)) or "", "")
    return language.says_only(searchable(words)) == Do.YES


def stands(acts: Sequence[Act], context: Context, language: Language) -> bool:
    """Whether nothing in these acts takes their yes back."""
    agreeing = [act for act in acts if act.do in yes_words.AGREE]
    beside = BESIDE_A_YES | ({Do.ABSENT} if context.asked == "confirm_cancel" else set())
    if not agreeing or not {act.do for act in acts} <= beside:
        return False
    if context.asked == "confirm_cancel" and any(act.do == Do.COMING for act in acts):
        return False
    if all(act.words.endswith("?") for act in agreeing) and len(agreeing[0].words.split()) <= 3:
        return False
    polite = " ".join(act.words for act in acts if act in agreeing or act.do == Do.THANKS)
    whole = Act(Do.YES, polite)  # The reader may cut a vetoed phrase in two.
    if any(_is_vetoed(act, context, language) for act in (*acts, whole)):
        return False
    if context.read_back is None:
        return True
    if language.trained and any(act.do.startswith("ask.") for act in acts):
        # Before a question, "by the way" sits where a yes would.
        said = searchable(" ".join(act.words for act in agreeing), language)
        if not (
            language.alone[Do.YES].occur_in(said)
            or phrases(language.words.agreement).occur_in(said)
        ):
            return False
    if _only_nods(acts, context, language) or _only_opens_a_question(acts, language):
        return False
    if not yes_words.bear_out(acts, language):
        return False
    visit = context.read_back
    for act in agreeing:
        if act.unwanted or act.shift or act.not_doctors or act.not_services or act.wrong_weekday:
            return False
        if any(visit.doctor not in named.codes for named in act.doctors):
            return False
        if act.branch and visit.branch not in act.branch.codes:
            return False
        if not all(_restates(when, context) for when in act.wanted):
            return False
    # The reader may have taken "on Friday" for a remark. Any time but the visit's own is a doubt.
    remarks = (Do.BYE, Do.THANKS, *((Do.ASIDE,) if context.asked == "confirm_book" else ()))
    stated = (act for act in acts if act.do in remarks)
    times = (language.grammar.read(act.words, context.now) for act in stated)
    return all(not found or _could_be(found.when, context) for found in times)


def _is_vetoed(act: Act, context: Context, language: Language) -> bool:
    """By the language's own short lists, which hold where the reader is confidently wrong."""
    kinds: tuple[Veto, ...] = ("question",)
    if not act.do.startswith("ask."):
        kinds = ("statement", *_OTHER_BUSINESS.get(context.asked, ()))
    if act.do == Do.ABSENT or (act.do == Do.ASIDE and context.asked == "confirm_cancel"):
        kinds = ("booking", "moving")  # Why they cannot come is no refusal to cancel.
    text, lists = searchable(act.words, language), language.words.vetoes
    found = phrases(*(lists.get(kind, "") for kind in kinds)).covered(text)
    return not found <= phrases(lists.get("harmless", "")).covered(text)


def _only_nods(acts: Sequence[Act], context: Context, language: Language) -> bool:
    """ "Ok, bye" is how one leaves, and after "let me think" a bare "ok" may be too."""
    said = searchable(" ".join(act.words for act in acts if act.do == Do.YES), language)
    polite = language.courtesy.covered(said)
    nods = len(phrases(language.words.nods).covered(said) | polite) == len(said.tokens)
    leaves = any(act.do == Do.BYE and not (act.wanted or act.old) for act in acts)
    return nods and (leaves or context.hesitated)


def _only_opens_a_question(acts: Sequence[Act], language: Language) -> bool:
    """With no stop after it, "ok" or "correct" may be a question's first word. "Yes" is not."""
    yeses = [at for at, act in enumerate(acts) if act.do == Do.YES]
    if len(yeses) != 1 or not any(act.do.startswith("ask.") for act in acts[yeses[0] + 1 :][:1]):
        return False
    words = acts[yeses[0]].words
    said = searchable(words, language)
    weak = phrases(language.words.nods, language.words.agreement).covered(said)
    return words[-1:].isalpha() and len(weak) == len(said.tokens)


def _restates(when: When, context: Context) -> bool:
    """Only the very day and time: "any time next week" admits the visit but does not name it."""
    if when.shift or when.earliest or when.not_dates or when.not_weekdays or when.not_hours:
        return False
    if when.date_to not in (None, when.date) or len(when.weekdays) > 1:
        return False
    return context.read_back is not None and when.admits(context.read_back.datetime)


def _could_be(when: When, context: Context) -> bool:
    vague = when.date is None and not when.exact  # "I'll come straight after work."
    return vague or (context.read_back is not None and when.admits(context.read_back.datetime))
