"""Loads all of a clinic's files into one value, or lists every mistake in them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from os.path import normpath
from pathlib import Path

from bot.clinic.config import Clinic
from bot.clinic.values import ANY_LANGUAGE
from bot.engine.turn import Script
from bot.errors import InvalidFilesError, suggest
from bot.files import YamlFile, read_language_data
from bot.flows.checks import flow_mistakes
from bot.flows.schema import Flow
from bot.paths import LANGUAGES, config_path, language_folders
from bot.understanding.local import Understander


@dataclass(frozen=True)
class Setup:
    path: Path  # The config file.
    script: Script
    languages: Mapping[str, Path]
    wiki_folder: Path

    @cached_property
    def understander(self) -> Understander:
        flows = self.script.flows.values()
        examples = {flow.intent: flow.examples for flow in flows if flow.intent and flow.examples}
        return Understander(self.script.clinic, self.languages, examples)


def load_setup(clinic: str) -> Setup:
    """`clinic` is a sample's name or a path. Raises InvalidFilesError."""
    path = config_path(clinic)
    file = YamlFile.read(path)
    config = file.parse(Clinic)
    problems = [file.problem(place, text) for place, text in config.mistakes()]

    languages, replies = language_folders(path, config.languages), {}
    for code, folder in languages.items():
        if folder.is_dir():
            replies[code] = _replies(config, code, folder)
        else:
            remedy = suggest(code, (known.name for known in LANGUAGES.iterdir()))
            problems.append(file.problem(["languages"], f'no language "{code}". {remedy}'))

    flows = {}
    for name in config.flows:
        try:
            flow_file = YamlFile.read(Path(normpath(path.parent / name)))
            flow = flow_file.parse(Flow)
        except InvalidFilesError as error:
            problems += error.problems
            continue
        flows[flow.name] = flow
        keys = {key for known in replies.values() for key in known}
        problems += [flow_file.problem(*mistake) for mistake in flow_mistakes(flow, keys)]

    if problems:
        raise InvalidFilesError(problems)
    wiki = Path(normpath(path.parent / config.knowledge.folder))
    return Setup(path, Script(config, flows, replies), languages, wiki)


def _replies(clinic: Clinic, code: str, folder: Path) -> dict[str, str]:
    """The clinic's own wording, over the language's, over English for what it lacks."""
    own = {
        key: text
        for key, texts in clinic.replies.items()
        if (text := texts.get(code, texts.get(ANY_LANGUAGE) if code == clinic.language else None))
    }
    return _shipped_replies(LANGUAGES / "en") | _shipped_replies(folder) | own


@cache
def _shipped_replies(folder: Path) -> dict[str, str]:
    files = sorted((folder / "replies").glob("*.yaml"))
    return {key: text for file in files for key, text in read_language_data(file).items()}
