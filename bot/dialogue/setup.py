"""Loads all of a clinic's files into one value, or lists every mistake in them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from os.path import isfile, normpath
from pathlib import Path
from typing import Any

from bot.core.clinic.config import Clinic
from bot.core.clinic.values import ANY_LANGUAGE, localise
from bot.core.errors import InvalidFilesError, Problem, suggest
from bot.core.files import YamlFile
from bot.core.flows.allowed import beyond_limits
from bot.core.flows.checks import flow_mistakes
from bot.core.flows.references import among_flows, in_clinic, own_replies
from bot.core.flows.schema import Flow
from bot.core.paths import LANGUAGES, config_path, language_folders
from bot.dialogue import own_languages
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.engine.turn import Script
from bot.dialogue.replies import replies_in, replies_of
from bot.dialogue.understanding.local import Understander


@dataclass(frozen=True)
class Setup:
    path: Path  # The config file.
    script: Script
    languages: Mapping[str, Path]
    wiki_folder: Path
    # By name, the flows as the clinic's files have them, and the desk's texts that win over them.
    flow_files: Mapping[str, tuple[Path, Flow]] = field(default_factory=dict)
    published: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def understander(self) -> Understander:
        flows = self.script.flows.values()
        examples = {flow.intent: flow.examples for flow in flows if flow.intent and flow.examples}
        return Understander(self.script.clinic, self.languages, examples, self.script.catalogue)


@dataclass
class Reading:
    """A clinic's files, parsed as far as their mistakes allow."""

    file: YamlFile
    config: Clinic | None
    problems: list[Problem]
    flows: list[tuple[YamlFile, Flow]] = field(default_factory=list)
    languages: Mapping[str, Path] = field(default_factory=dict)
    replies: dict[str, dict[str, str]] = field(default_factory=dict)
    flow_files: Mapping[str, tuple[Path, Flow]] = field(default_factory=dict)
    published: Mapping[str, str] = field(default_factory=dict)

    @property
    def wiki_folder(self) -> Path:
        assert self.config
        return beside(Path(self.file.name), self.config.knowledge.folder)

    def setup(self) -> Setup:
        """Raises InvalidFilesError."""
        if self.problems or self.config is None:
            raise InvalidFilesError(self.problems)
        english = frozenset(replies_in(LANGUAGES / "en")).difference(self.config.replies)
        lacking = {code: english.difference(replies_of(f)) for code, f in self.languages.items()}
        flows = {flow.name: flow for _, flow in self.flows}
        catalogue = Catalogue(self.config, self.languages)
        script = Script(self.config, flows, self.replies, catalogue, lacking)
        path, wiki = Path(self.file.name), self.wiki_folder
        return Setup(path, script, self.languages, wiki, self.flow_files, self.published)


def load_setup(clinic: str) -> Setup:
    """`clinic` is a sample's name or a path. Raises InvalidFilesError."""
    return read_clinic(YamlFile.read(config_path(clinic))).setup()


def beside(config: Path, name: str) -> Path:
    """A path that the config file gives, perhaps as Windows writes one."""
    return Path(normpath(config.parent / name.replace("\\", "/")))


def read_clinic(file: YamlFile, published: Mapping[str, str] | None = None) -> Reading:
    """Finds every error in the config file, the files that it names, and the desk's flows."""
    config, problems = file.salvage(Clinic)
    reading, path = Reading(file, config, problems), Path(file.name)
    catalogue = config if config and _has_whole_catalogue(config, file.data) else None
    problems += [file.problem(*mistake) for mistake in catalogue.mistakes()] if catalogue else []

    reading.languages = language_folders(path, config.languages if config else ())
    for code, folder in reading.languages.items():
        if config and folder.is_dir():
            mistakes_in_it = own_languages.mistakes(code, folder)
            problems += mistakes_in_it
            sound = LANGUAGES / code if mistakes_in_it else folder
            reading.replies[code] = _replies(config, code, sound)
            if desk_words := own_languages.desk_words(code, sound):
                config.desk_words[code] = desk_words
        else:
            remedy = suggest(code, (known.name for known in LANGUAGES.iterdir()))
            problems.append(file.problem(["languages"], f'no language "{code}". {remedy}'))

    sound_languages = not any(
        map(own_languages.mistakes, reading.languages, reading.languages.values())
    )
    whole = _read_flows(reading)
    reading.flow_files = {flow.name: (Path(f.name), flow) for f, flow in reading.flows}
    flows = [flow for _, flow in reading.flows]
    for name, text in (published or {}).items():
        whole &= lay_over(reading, name, text) is not None
    flows += [flow for _, flow in reading.flows]
    shipped = replies_in(LANGUAGES / "en").keys()
    keys = {*shipped, *_section(file.data, "replies")}.union(*reading.replies.values())
    problems += flow_problems(reading, keys, catalogue, whole=whole)
    if config and whole and sound_languages:
        known = {*shipped}.union(*map(replies_of, reading.languages.values()))
        problems += [file.problem(*mistake) for mistake in own_replies(config, flows, known)]
    return reading


def desk_file(name: str) -> str:
    """What mistakes call the file of a flow that was made on the desk."""
    return f"desk/{name}.yaml"


def lay_over(reading: Reading, name: str, text: str) -> Flow | None:
    """Puts a flow from the desk in place of the one with its name. None if it cannot be read."""
    reading.published = {**reading.published, name: text}
    try:
        file = YamlFile(desk_file(name), text)
    except InvalidFilesError as error:
        reading.problems += error.problems
        return None
    flow, problems = file.salvage(Flow)
    reading.problems += problems
    if flow is None or not flow.steps.keys() >= {*_section(file.data, "steps")}:
        return None
    if flow.name != name:
        cause = f'this flow is named "{name}". For another name, make a copy.'
        reading.problems.append(file.problem(["name"], cause))
    names = [other.name for _, other in reading.flows]
    at = names.index(name) if name in names else len(names)
    reading.flows[at : at + 1] = [(file, flow)]
    if reading.config:
        trusted = [known for _, known in reading.flow_files.values()]
        mistakes = beyond_limits(flow, reading.config.desk.functions, trusted)
        reading.problems += [file.problem(*mistake) for mistake in mistakes]
    return flow


def flow_problems(
    reading: Reading, replies: Collection[str], catalogue: Clinic | None, *, whole: bool
) -> Iterator[Problem]:
    """`whole` says that every flow could be read, so that one may be checked against the rest."""
    flows = [flow for _, flow in reading.flows]
    for file, flow in reading.flows:
        mistakes = [*flow_mistakes(flow, replies)]
        mistakes += among_flows(flow, flows) if whole else []
        mistakes += in_clinic(flow, catalogue) if catalogue else []
        yield from (file.problem(*mistake) for mistake in mistakes)


def _read_flows(reading: Reading) -> bool:
    """Whether all of them could be had."""
    file = reading.file
    names = reading.config.flows if reading.config else _section(file.data, "flows")
    for index, name in enumerate(names):
        path = beside(Path(file.name), name)
        if not isfile(path):  # noqa: PTH113 - `Path.is_file` raises if access is denied.
            near = [known.name for known in path.parent.glob("*.y*ml*")]
            remedy = suggest(path.name, near) if near else "Check the path."
            reading.problems.append(file.problem(["flows", index], f'no file "{name}". {remedy}'))
            continue
        try:
            flow_file = YamlFile.read(path)
        except InvalidFilesError as error:
            reading.problems += error.problems
            continue
        flow, problems = flow_file.salvage(Flow)
        reading.problems += problems
        if flow and flow.steps.keys() >= {*_section(flow_file.data, "steps")}:
            reading.flows.append((flow_file, flow))
    return len(reading.flows) == len(names)


def _section(data: Any, key: str) -> list[str]:
    """The names under a key, in a file that may be of any shape."""
    section = data.get(key) if isinstance(data, dict) else None
    return [str(name) for name in section] if isinstance(section, dict | list) else []


def _has_whole_catalogue(config: Clinic, data: Any) -> bool:
    """If a doctor could not be read at all, each mention of them would seem a mistake too."""
    parts = ("doctors", "services", "branches")
    return all(len(getattr(config, key)) >= len(_section(data, key)) for key in parts)


def _replies(clinic: Clinic, code: str, folder: Path) -> dict[str, str]:
    """The clinic's own wording, over the language's, over English for what it lacks."""
    replies = replies_in(LANGUAGES / "en") | replies_of(folder)
    for key, texts in clinic.replies.items():
        own = texts.get(code, texts.get(ANY_LANGUAGE) if code == clinic.language else None)
        replies[key] = own or replies.get(key) or localise(texts, code)
    return replies
