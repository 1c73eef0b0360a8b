"""Finds a redis-server: the one on PATH, or else conda-forge's, installed in the user's cache."""

import asyncio
import fcntl
import shutil
import subprocess
import sys
from pathlib import Path

from bot.core.errors import UserError
from bot.core.paths import cache_folder

_REMEDY = "Install Redis (apt install redis-server, or brew install redis), and try again."


def redis_program() -> str:
    if found := shutil.which("redis-server"):
        return found
    prefix = cache_folder() / "redis"
    try:
        if not (prefix / "installed").exists():
            _install_once(prefix)
    except OSError as error:
        cause = f"it cannot be installed in {prefix}: {error.strerror}"
        raise UserError(f"No redis-server is on PATH, and {cause}. {_REMEDY}") from None
    return str(prefix / "bin" / "redis-server")


def _install_once(prefix: Path) -> None:
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with prefix.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (prefix / "installed").exists():
            return
        print(f"No redis-server is on PATH. Installing conda-forge's in {prefix}", file=sys.stderr)
        shutil.rmtree(prefix, ignore_errors=True)  # What an interrupted install left.
        # In a process of its own, so that the daemon keeps none of the solver's memory or threads.
        subprocess.run([sys.executable, "-m", __name__, prefix], capture_output=True, check=False)
        if not (prefix / "installed").exists():
            cause = "conda-forge's could not be downloaded"
            raise UserError(f"No redis-server is on PATH, and {cause}. {_REMEDY}")


async def _download(prefix: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    cache = prefix / "downloads"
    records = await solve(
        ["conda-forge"],
        ["redis-server >=7"],
        gateway=Gateway(cache_dir=cache),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, prefix, cache_dir=cache, show_progress=False)
    shutil.rmtree(cache)
    (prefix / "installed").touch()


if __name__ == "__main__":
    asyncio.run(_download(Path(sys.argv[1])))
