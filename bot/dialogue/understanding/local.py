"""Understanding with no model: one message in, a `Meaning` out. Pure and synchronous.

Readers run from the surest to the least sure, and each claims its words: the digits of a phone
are no time, a patient's name is no doctor, and what a side question names fills no slot.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from types import MappingProxyType

from bot.core import acts
from bot.core.clinic.config import Clinic
from bot.core.meaning import Context, Cue, Intent, Meaning, Question, Topic
from bot.dialogue import catalogue as entries
from bot.dialogue.tokens import tokenize
from bot.dialogue.understanding import choices, details, language, languages
from bot.dialogue.understanding.catalogue import Catalogue, Mention
from bot.dialogue.understanding.clauses import Clause, split
from bot.dialogue.understanding.consent import read_consent, set_pleasantries_aside
from bot.dialogue.understanding.cues import read_cues, turns_down
from bot.dialogue.understanding.intents import IntentClassifier
from bot.dialogue.understanding.lexicon import Lexicon, load_lexicon
from bot.dialogue.understanding.message import Message
from bot.dialogue.understanding.names import read_correction, read_names
from bot.dialogue.understanding.questions import mark_asides, read_questions
from bot.dialogue.understanding.red_flags import RedFlags
from bot.dialogue.understanding.resolve import Resolver
from bot.dialogue.understanding.routing import INFORMATION, TASKS, route
from bot.dialogue.understanding.when import WhenGrammar

_NO_TIME = (
    "name", "phone", "age", "service", "doctor", "cue.greeting", "cue.goodbye", "pleasantry",
)  # fmt: skip
_HAS_NO_WIKI_ANSWER = (
    Intent.MEDICAL_QUESTION, Intent.OFF_TOPIC, Intent.SMALLTALK, Intent.MY_BOOKINGS, Intent.HUMAN,
)  # fmt: skip


class Understander:
    def __init__(
        self,
        clinic: Clinic,
        folders: Mapping[str, Path],
        extra_examples: Mapping[str, Sequence[str]] = MappingProxyType({}),
    ) -> None:
        own = clinic.understanding
        self._country = clinic.country
        self._lexicons = {code: load_lexicon(folder) for code, folder in folders.items()}
        self._grammars = {code: WhenGrammar(folder) for code, folder in folders.items()}
        self._catalogue = Catalogue(clinic, self._lexicons.values())
        examples = {
            intent: [*own.examples.get(intent, ()), *extra_examples.get(intent, ())]
            for intent in (*own.examples, *extra_examples)
        }
        services = [w for s in clinic.services.values() for w in (*s.name.values(), *s.aliases)]
        doctors = [w for d in clinic.doctors.values() for w in (*d.name.values(), *d.aliases)]
        self._intents = IntentClassifier(folders, examples, services, doctors)
        self.red_flags = RedFlags(folders, own.emergency, own.urgent)
        self._clinic, self._folders = clinic, folders

    @cached_property
    def _resolver(self) -> Resolver:
        return Resolver(entries.Catalogue(self._clinic, self._folders), self._country)

    def resolve(self, clauses: Sequence[acts.Clause], context: Context) -> list[acts.Act]:
        """The acts of clauses that some other reader has marked."""
        known = {code: languages.load_language(code, at) for code, at in self._folders.items()}
        tokens = tokenize(" ".join(clause.words for clause in clauses))
        used = languages.likeliest(tokens, known, context.language)
        return self._resolver.acts(clauses, context, used) if clauses else []

    def read(self, text: str, context: Context) -> Meaning:
        message, meaning = Message(text), Meaning(text=text)
        code = language.likeliest(message, self._lexicons, context.language)
        lexicon, grammar = self._lexicons[code], self._grammars[code]
        lexicon.tag(message)
        if context.expects == "yes_no":
            set_pleasantries_aside(message)
        meaning.phone = details.read_phone(message, self._country)
        details.read_birth_date(message, grammar, context, meaning)
        details.read_age(message, grammar, context, meaning)
        mentions = self._catalogue.find_things(message, lexicon)
        mentions += self._read_people(message, lexicon, context, meaning)
        mentions = [m for m in mentions if m.kind in message.tokens[m.start].tags]
        self._read_when(message, grammar, context, meaning)
        if context.read_back and context.task == Intent.NEW_BOOKING and not meaning.patient_name:
            read_correction(message, lexicon, context, meaning)

        clauses = split(message)
        guess = self._intents.classify(message.text, code)
        requests = guess.sure and guess.intent in TASKS and not context.in_flow
        continues = mark_asides(message, clauses, context, requests=requests)
        meaning.complaint = details.read_complaint(message, clauses, lexicon, context)
        priced = guess.intent == Intent.PRICE and not message.has("topic.price")
        topic = (continues and context.last_topic) or ("price" if priced else "wiki")
        meaning.questions = read_questions(message, clauses, mentions, self._catalogue, topic)
        self._fill_slots(message, mentions, meaning)
        meaning.cues |= read_cues(message, clauses, context, meaning)
        if continues:
            meaning.cues.add(Cue.CONTINUES)
        self._read_choice(message, grammar, context, meaning)

        flag = self.red_flags.check(message.text)
        meaning.urgent = flag == "urgent"
        if flag == "emergency":
            meaning.intent, meaning.sure = Intent.EMERGENCY, True
        meaning.consent = read_consent(message, clauses, meaning, context)
        if context.expects == "opening" and turns_down(meaning):
            meaning.cues.add(Cue.OTHER_TIMES)
        if flag != "emergency":
            meaning.intent, meaning.sure = route(message, clauses, guess, context, meaning)
            self._settle_questions(message, clauses, mentions, meaning)
        if language.beyond_doubt(message, self._lexicons, code, context.language):
            meaning.language = code
        return meaning

    def _read_people(
        self, message: Message, lexicon: Lexicon, context: Context, meaning: Meaning
    ) -> list[Mention]:
        """A bare surname is the patient's, except among visits, where it is the doctor's."""
        if context.expects != "visit":
            read_names(message, lexicon, context, meaning)
        doctors = self._catalogue.find_doctors(message, lexicon, context)
        if context.expects == "visit":
            read_names(message, lexicon, context, meaning)
        return doctors

    def _read_when(
        self, message: Message, grammar: WhenGrammar, context: Context, meaning: Meaning
    ) -> None:
        expecting = context.expects in ("opening", "visit", "date", "time") or bool(
            context.read_back
        )
        if reading := grammar.read(message.without(*_NO_TIME), context.now, expecting=expecting):
            meaning.when = reading.when
            for span in reading.spans:
                message.mark("when", *message.within(*span))

    def _fill_slots(self, message: Message, mentions: Sequence[Mention], meaning: Meaning) -> None:
        stated = [m for m in mentions if "aside" not in message.tokens[m.start].tags]
        meaning.service = self._catalogue.service(stated)
        doctors = {m.code for m in stated if m.kind == "doctor" and not m.refused}
        if len(doctors) == 1:
            meaning.doctor = doctors.pop()
        elif doctors:
            meaning.cues.add(Cue.ANY_DOCTOR)
        elif any(mention.kind == "doctor" for mention in stated):
            meaning.cues.add(Cue.OTHER_DOCTOR)
        meaning.branch = next(
            (m.code for m in stated if m.kind == "branch" and not m.refused), None
        )

    def _read_choice(
        self, message: Message, grammar: WhenGrammar, context: Context, meaning: Meaning
    ) -> None:
        """Takes the times in side questions and in complaints ("since Monday") out of the wish."""
        timed = [token for token in message.tokens if "when" in token.tags]
        if any("aside" in token.tags for token in timed):
            meaning.when = None
            if not all("aside" in token.tags for token in timed):
                text = message.without(*_NO_TIME, "aside")
                reading = grammar.read(
                    text, context.now, expecting=bool(context.offered or context.read_back)
                )
                meaning.when = reading.when if reading else None
        if context.offered and context.expects in ("opening", "visit"):
            text = message.without(*_NO_TIME, "aside")
            meaning.pick = choices.pick_offered(message, text, grammar, context, meaning)
            listed = len(context.offered)
        elif context.options:
            meaning.pick = choices.pick_option(message, grammar, context, meaning)
            listed = len(context.options)
        short = meaning.pick is not None and len(timed) <= 2
        if short and grammar.position(message.without("aside"), listed) == meaning.pick:
            meaning.when = None

    def _settle_questions(
        self,
        message: Message,
        clauses: Sequence[Clause],
        mentions: Sequence[Mention],
        meaning: Meaning,
    ) -> None:
        """Makes the questions agree with the intent."""
        if meaning.intent in _HAS_NO_WIKI_ANSWER and meaning.sure:
            keep = meaning.intent in (Intent.MY_BOOKINGS, Intent.HUMAN, Intent.MEDICAL_QUESTION)
            meaning.questions = [q for q in meaning.questions if keep and q.topic != "wiki"]
        if meaning.intent in INFORMATION:
            topic: Topic = "price" if meaning.intent == Intent.PRICE else "wiki"
            if not meaning.questions:
                for clause in clauses:
                    clause.aside = True
                meaning.questions = read_questions(
                    message, clauses, mentions, self._catalogue, topic
                )[:1] or [Question(topic, message.text)]
                meaning.service = meaning.doctor = meaning.when = meaning.pick = None
        subject: tuple[str, ...] = (meaning.service,) if meaning.service else ()
        for index, question in enumerate(meaning.questions):  # "A skin check: how much is it?"
            if not (question.services or question.unknown_subject or question.about_child):
                meaning.questions[index] = replace(question, services=subject)
            subject = question.services or subject
