"""The dataset files of one clinic, as the desk reads and changes them. Every method blocks."""

import re
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from bot.adapters.sheets.reader import read_file
from bot.core.domain import Json
from bot.core.errors import Problem, UserError
from bot.core.files import YamlFile
from bot.core.paths import config_path, sample_names
from bot.dialogue.setup import Setup
from bot.tools.evals import editing
from bot.tools.evals.dataset import Dataset, dataset_path, parse, plain, review

NAME = re.compile(r"\w[\w .-]{0,63}")
_WRITING = Lock()


class Opened(NamedTuple):
    dataset: Dataset
    cases: list[Json]  # As they are written, with no defaults.
    warnings: list[Problem]


class Shelf:
    """`datasets/` beside the config file. A sample's dataset is copied at its first change."""

    def __init__(self, setup: Setup, data_folder: Path) -> None:
        self._script, config = setup.script, setup.path.resolve()
        sample = next((s for s in sample_names() if config_path(s).resolve() == config), None)
        self._folder = (data_folder if sample else setup.path.parent) / "datasets"
        self._clinic = sample or f"../{setup.path.name}"
        self._shipped = {sample: dataset_path(sample)} if sample else {}

    def files(self) -> dict[str, Path]:
        found = (*self._folder.glob("*.yml"), *self._folder.glob("*.yaml"))
        own = {path.stem: path for path in found if NAME.fullmatch(path.stem)}
        shipped = {n: path for n, path in self._shipped.items() if not self._marker(n).exists()}
        return dict(sorted((shipped | own).items()))

    def open(self, name: str) -> Opened:
        """Raises InvalidFilesError."""
        path = self.files()[name]
        file = YamlFile(path.name, read_file(path))
        dataset = parse(file)
        cases = plain(file.data.get("cases") or [])
        return Opened(dataset, cases, review(file, dataset, self._script))

    def change(self, name: str, change: Callable[[Any], object]) -> int:
        """Makes the dataset if there is none. Gives its number of cases. Raises UserError."""
        assert NAME.fullmatch(name)
        with _WRITING:
            source = self.files().get(name)
            content = read_file(source) if source else self._blank()
            own = source and source != self._shipped.get(name)
            path = source if source and own else self._folder / f"{name}.yaml"
            result = editing.edited(path.name, content, change, self._script)
            editing.write(path, result.content)
        return len(result.dataset.cases)

    def rename(self, name: str, new: str) -> None:
        assert NAME.fullmatch(new)
        with _WRITING:
            source, target = self.files()[name], self._folder / f"{new}.yaml"
            if source == self._shipped.get(name):
                editing.write(target, read_file(source))
            self._take_away(name, lambda path: path.rename(target))

    def delete(self, name: str) -> None:
        with _WRITING:
            self._take_away(name, Path.unlink)

    def _take_away(self, name: str, how: Callable[[Path], object]) -> None:
        if (path := self.files()[name]) != self._shipped.get(name):
            try:
                how(path)
            except OSError as error:
                cause = f"{path} cannot be written ({error.strerror}). Check the path."
                raise UserError(cause) from None
        if name in self._shipped:
            editing.write(self._marker(name), b"")

    def _marker(self, name: str) -> Path:
        """Hides a sample's dataset, whose own file is part of the program."""
        return self._folder / f".{name}.removed"

    def _blank(self) -> bytes:
        return editing.as_yaml({"version": 1, "clinic": self._clinic}).encode()
