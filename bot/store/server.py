"""A private redis-server: a durable one in the data folder, or a throwaway one."""

import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def scratch_redis() -> Iterator[str]:
    """Gives the URL of a server that saves nothing."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "redis.sock"
        command = [str(shutil.which("redis-server")), "--port", "0", "--unixsocket", str(path)]
        process = subprocess.Popen([*command, "--save", ""], cwd=folder, stdout=subprocess.DEVNULL)
        try:
            with socket.socket(socket.AF_UNIX) as probe:
                while probe.connect_ex(str(path)):
                    time.sleep(0.005)
            yield f"unix://{path}"
        finally:
            process.kill()
            process.wait()
