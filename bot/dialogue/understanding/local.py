"""The local reader: one message in, its acts out. Pure and synchronous."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from types import MappingProxyType

from bot.core.acts import Act, Clause, Do, Reading, Role
from bot.core.clinic.config import Clinic
from bot.core.meaning import Context
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.tokens import Token, clean, tokenize
from bot.dialogue.understanding import alarms, clear_yes, languages, mending, notes, own_names
from bot.dialogue.understanding.examples import Examples, in_config
from bot.dialogue.understanding.languages import Language, load_language, phrases
from bot.dialogue.understanding.notation import Text
from bot.dialogue.understanding.placed import searchable
from bot.dialogue.understanding.resolve import Resolver
from bot.dialogue.understanding.service_words import ServiceWords
from bot.dialogue.understanding.tagger import Tagged, shipped_tagger

MOST_WORDS = 400  # The floor of red flags is sought in the rest too.
_SHORT = 20  # Words of a message that may be read twice.
_IN_NO_LANGUAGE = (Role.NAME, Role.WRITER, Role.DOCTOR, Role.NOT_DOCTOR, Role.BRANCH)


class Understander:
    def __init__(
        self,
        clinic: Clinic,
        folders: Mapping[str, Path],
        flow_examples: Mapping[str, Sequence[str]] = MappingProxyType({}),
        catalogue: Catalogue | None = None,
    ) -> None:
        """It blocks while it loads the weights and encodes the clinic's examples."""
        own = clinic.understanding
        self._languages = {code: load_language(code, folder) for code, folder in folders.items()}
        self._catalogue = catalogue or Catalogue(clinic, folders)
        self._resolver = Resolver(self._catalogue, clinic.country)
        self._red_flags = alarms.RedFlags(self._languages.values(), own.emergency, own.urgent)
        taught = [*in_config(own.examples), *in_config(flow_examples)]
        self._examples = {
            code: Examples([taught, language.examples], flow_examples, trained=language.trained)
            for code, language in self._languages.items()
        }
        self._tagger = shipped_tagger()

    def read(self, text: str, context: Context) -> Reading:
        typed = clean(text).strip()
        whole = Text(tokenize(cleaned := self._without_telex(typed, context)))
        tokens = whole.tokens[:MOST_WORDS]
        if not tokens:
            return Reading(text, [Act(Do.REPEAT if "?" in text else Do.NOISE, cleaned)])
        language = languages.likeliest(tokens, self._languages, context.language)
        words = language.vocabulary.without_slips(language.vocabulary.respelt(tokens))
        relabelled, odds = False, -math.inf
        if plain := language.says_only(searchable(cleaned, language)):
            clauses, agrees = [Clause(plain, cleaned)], plain == Do.YES
        else:
            tagged = self._tag(cleaned, tokens, words, context, language)
            odds = clear_yes.odds(tagged, tokens, words, context.asked, language)
            clauses, agrees = tagged.clauses, odds >= clear_yes.LIKELY
            if language.trained:
                clauses = [mending.with_doubt(clause, language) for clause in clauses]
            taught, alarm = self._examples[language.code].applied(clauses)
            if context.asked != "alarm_check":  # There, an example could talk an alarm down.
                relabelled = [one.do for one in taught] != [one.do for one in clauses]
                clauses, agrees = taught, agrees and not relabelled
            if language.words.anywhere or not language.trained:
                clauses, plainly = _by_phrases(clauses, language)
                agrees |= plainly
            if agrees:
                clauses = mending.with_its_yes(clauses, language)
                clauses = self._with_its_question(clauses, context, language)
            clauses = mending.as_one_time(clauses, context, language)
            clauses = mending.as_one_name(clauses, context, language)
            clauses = own_names.in_one_clause(clauses, self._catalogue)
            floor = alarm
            for spelling in dict.fromkeys((typed, cleaned)):
                floor = alarms.gravest(self._red_flags.floor(spelling), floor)
            clauses = alarms.settle(clauses, tagged.alarms, floor)
        acts = self._resolver.acts(clauses, context, language)
        if not relabelled:
            again = partial(self._plainly, context=context, language=language)
            acts = own_names.mend(acts, self._catalogue, language, again)
            ServiceWords(self._catalogue, context, language).mend(acts)
        agrees = agrees or (not relabelled and clear_yes.is_plain(acts, language))
        agrees = agrees and len(tokens) == len(whole.tokens)
        agrees = agrees and clear_yes.stands(acts, odds, context, language)
        settled = agrees or relabelled or len(tokens) > _SHORT
        rest = None if settled else clear_yes.without_the_visits_time(acts, context, language)
        if rest and (plainer := self.read(rest, context)).clear_yes:
            acts, agrees = plainer.acts, True
        else:
            notes.add(acts, self._catalogue, context, language)
        reading = Reading(text, acts, clear_yes=agrees)
        names, current = _names(tokens, acts), self._languages.get(context.language)
        shown = languages.beyond_doubt(tokens, names, language, current)
        if shown and not _may_be_a_name(acts, context):
            reading.language = language.code
        return reading

    def _tag(
        self,
        text: str,
        tokens: Sequence[Token],
        words: Sequence[str],
        context: Context,
        language: Language,
    ) -> Tagged:
        """The quick network has seen too little of a rare word to be trusted with it."""
        vocabulary = language.vocabulary
        familiar = language.trained and not any(
            vocabulary.is_rare(word) for word in words if not word[0].isdigit()
        )
        quickly = self._tagger.glance(text, tokens, words, context) if familiar else None
        return quickly or self._tagger.tag(text, tokens, words, context)

    def _with_its_question(
        self, clauses: list[Clause], context: Context, language: Language
    ) -> list[Clause]:
        """A question that was taken for more of the yes before it is read by itself."""
        *before, last = clauses
        *said, question = _parts(last.words)
        if last.do != Do.YES or not question.endswith("?") or not (before or said):
            return clauses
        marks = tuple(mark for mark in last.marks if mark.words not in question)
        before += [replace(last, words=" ".join(said), marks=marks)] * bool(said)
        return [*before, *self._clauses(question, context, language)]

    def _clauses(self, text: str, context: Context, language: Language) -> list[Clause]:
        tokens = tokenize(text)
        return self._tagger.tag(text, tokens, language.vocabulary.respelt(tokens), context).clauses

    def _plainly(self, text: str, context: Context, language: Language) -> list[Act]:
        return self._resolver.acts(self._clauses(text, context, language), context, language)

    def _without_telex(self, text: str, context: Context) -> str:
        """A yes that writes, and an answer about an alarm, are taken only as they were typed."""
        if context.read_back or context.asked in ("alarm_check", "yes_no"):
            return text
        language = languages.likeliest(tokenize(text), self._languages, context.language)
        if not language.words.telex:
            return text
        known = [one.vocabulary for one in self._languages.values()]

        def is_a_word(word: str) -> bool:
            return any(not vocabulary.is_rare(word) for vocabulary in known)

        return language.vocabulary.telex.mended(text, is_a_word)

    def resolve(self, clauses: Sequence[Clause], context: Context) -> list[Act]:
        """The acts of clauses that some other reader has marked."""
        tokens = tokenize(" ".join(clause.words for clause in clauses))
        language = languages.likeliest(tokens, self._languages, context.language)
        return self._resolver.acts(clauses, context, language) if clauses else []


def _by_phrases(clauses: list[Clause], language: Language) -> tuple[list[Clause], bool]:
    """The clauses as a language's own phrases have them, and whether those show a plain yes.

    In a language that the reader was not trained on, only they can.
    """
    found: list[Clause] = []
    plain: list[bool] = []
    for clause in clauses:
        parts = list(_parts(clause.words))
        said = [language.says_only(searchable(part)) for part in parts]
        if len(parts) > 1 and any(said):
            pieces = [
                replace(clause, words=part, marks=tuple(m for m in clause.marks if m.words in part))
                for part in parts
            ]
        else:
            pieces, said = [clause], said[:1] if len(parts) == 1 else [None]
        for piece, only in zip(pieces, said, strict=True):
            do = only or _named_in(piece, language)
            keeps = do is None or piece.do.startswith("alarm.")
            found.append(piece if keeps or do is None else replace(piece, do=do, sure=True))
            plain.append(only is not None or (do is not None and do.startswith("ask.")))
    return found, all(plain)


def _named_in(clause: Clause, language: Language) -> Do | None:
    """The act whose phrase covers most of the clause."""
    text = searchable(clause.words)
    lengths = {
        do: len(phrases(listed).covered(text)) for do, listed in language.words.anywhere.items()
    }
    best = max(lengths, key=lengths.__getitem__, default=None)
    if best is None or not lengths[best] or best == Do.YES:
        return None
    return clause.do if lengths.get(clause.do) else best


def _parts(words: str) -> Iterator[str]:
    tokens = tokenize(words)
    edges = [after.start for before, after in pairwise(tokens) if before.stop]
    return (words[start:end].strip() for start, end in pairwise([0, *edges, len(words)]))


def _may_be_a_name(acts: Sequence[Act], context: Context) -> bool:
    """Asked for a name, "ana de la torre" shows no language."""
    return context.expects == "name" and all(act.do == Do.GIVE or not act.sure for act in acts)


def _names(tokens: Sequence[Token], acts: Sequence[Act]) -> set[int]:
    marks = (mark for act in acts for mark in act.marks if mark.role in _IN_NO_LANGUAGE)
    words = {token.text for mark in marks for token in tokenize(mark.words)}
    return {at for at, token in enumerate(tokens) if token.text in words}
