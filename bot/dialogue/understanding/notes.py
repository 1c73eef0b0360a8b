"""Finds a word for the doctor, which the reader takes for a remark, a question or a request.

It becomes a doubted request for a nurse with `a_doctor` set, which the engine passes on unasked.
"""

from bot.core.acts import Act, Do
from bot.core.meaning import Context
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.catalogue.medicine import PLAIN, REFERS
from bot.dialogue.understanding.languages import Language, phrases
from bot.dialogue.understanding.placed import searchable

_MISTAKEN_FOR = (Do.ASIDE, Do.ASK_OTHER, Do.ASK_MEDICAL, Do.UNSURE, Do.SYMPTOM)
_LONGEST_LEAD = 5  # Words before the doctor: "and could you tell the".
_SMALL_WORD = 5  # Letters. The catalogue counts «скажите» among its everyday words.
_SHORTEST_NEWS = 2  # Words after.


def add(acts: list[Act], catalogue: Catalogue, context: Context, language: Language) -> None:
    """Comes after the yes has been judged, and so has no bearing on that."""
    if not (context.in_flow or context.visits or any(act.do == Do.BOOK for act in acts)):
        return
    if context.asked in ("alarm_check", "ask_complaint", "ask_doctor", "ask_text"):
        return
    for act in acts:
        mistaken = act.do in _MISTAKEN_FOR or (
            act.do == Do.REQUEST_NURSE
            and phrases(language.words.tell).occur_in(searchable(act.words, language))
        )
        if not mistaken or act.words.endswith("?"):
            continue
        tells = _is_told_to_the_doctor(act, catalogue, language)
        if tells or _asks_a_favour(act, acts, context, language):
            if tells and not (act.sure and act.do in (Do.ASK_OTHER, Do.UNSURE, Do.SYMPTOM)):
                act.do = act.do if act.do == Do.UNSURE else Do.ASIDE
            acts.append(Act(Do.REQUEST_NURSE, act.words, sure=False, a_doctor=True))
            return


def _is_told_to_the_doctor(act: Act, catalogue: Catalogue, language: Language) -> bool:
    """A verb, the doctor, and then the news. "My doctor said so" has no verb before."""
    text = searchable(act.words, language)
    start, end = next(phrases(language.words.titles).find(text), (0, 0))
    if not 0 < start <= _LONGEST_LEAD or len(text.tokens) - end < _SHORTEST_NEWS:
        return False
    lead, concepts = " ".join(t.text for t in text.tokens[:start]), catalogue.vocabulary.concepts
    news = " ".join(token.text for token in text.tokens[end:])
    is_a_story = REFERS in concepts(news) or "PAST" in language.grammar.roles(act.words)
    has_a_verb = not concepts(lead) <= PLAIN or len(text.tokens[start - 1].text) > _SMALL_WORD
    return has_a_verb and not (is_a_story or language.grammar.objects(lead))


def _asks_a_favour(act: Act, acts: list[Act], context: Context, language: Language) -> bool:
    """ "Yes. Can you note the wheelchair please" wants more than the wiki's answer."""
    polite = language.courtesy.occur_in(searchable(act.words, language))
    agrees = context.asked == "confirm_book" and any(one.do == Do.YES for one in acts)
    return act.do == Do.ASK_OTHER and polite and agrees
