"""Where the shipped samples, the languages and the user's cache are."""

import os
from pathlib import Path

from bot.core.errors import UserError, suggest

_PACKAGE = Path(__file__).parents[1]
LANGUAGES = _PACKAGE / "languages"
# A wheel carries the samples inside the package; a checkout has them beside it.
SAMPLES = _PACKAGE / "samples" if (_PACKAGE / "samples").is_dir() else _PACKAGE.parent


def sample_names() -> list[str]:
    return sorted(path.stem for path in (SAMPLES / "config").glob("*.yaml"))


def config_path(clinic: str) -> Path:
    """The config file for a sample's name, a file's path or a clinic's folder."""
    if clinic in sample_names():
        return SAMPLES / "config" / f"{clinic}.yaml"
    path = Path(clinic)
    if (file := path / "clinic.yaml" if path.is_dir() else path).is_file():
        return file
    cause = f'--clinic "{clinic}" is neither a sample nor a config file.'
    raise UserError(f"{cause} {suggest(clinic, sample_names())}")


def language_folders(config: Path, codes: tuple[str, ...]) -> dict[str, Path]:
    """Each language's folder. One in `languages/` beside the config file wins over ours."""
    own = config.parent / "languages"
    return {code: own / code if (own / code).is_dir() else LANGUAGES / code for code in codes}


def language_file(folder: Path, name: str) -> Path:
    """The folder's own file, or else the shipped one of its language. It may not exist."""
    ours = LANGUAGES / folder.name / name
    return ours if ours.is_file() and not (folder / name).is_file() else folder / name


def own_language_files(folder: Path) -> list[Path]:
    """None for a shipped folder. An editor's hidden files are left out."""
    if folder.parent == LANGUAGES:
        return []
    files = [*folder.glob("*.yaml"), *folder.glob("*/*.yaml"), *folder.glob("examples/**/*.txt")]
    return sorted(file for file in files if file.is_file() and not file.name.startswith("."))


def language_stamp(folder: Path) -> int:
    """Changes with any edit to a clinic's own language folder."""
    stats = ((file, file.stat()) for file in own_language_files(folder))
    return hash(tuple((file, stat.st_mtime_ns, stat.st_size) for file, stat in stats))


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "clinicbot"
