"""Runs a command in a network of its own, which has only loopback: `python -m … COMMAND…`.

baresip opens its audio ports on every interface, and has no setting against that. The speech models
are downloaded first, since they cannot be from there.
"""

import fcntl
import os
import shutil
import socket
import struct
import subprocess
import sys

RECOGNISER, BOT_VOICE = "openai/whisper-base", "en_US-ljspeech-medium"
CALLER_VOICE = "en_US-john-medium"
_UNSHARE = ["unshare", "--map-root-user", "--net"]
_SET_FLAGS, _UP = 0x8914, 1


def is_isolated():
    """A kernel may add tunnels to any network. They are down, and have no address."""
    import psutil

    return all(
        name == "lo" or not any(a.family in (socket.AF_INET, socket.AF_INET6) for a in addresses)
        for name, addresses in psutil.net_if_addrs().items()
    )


def download(*voices):
    from bot.adapters.phone.speech.piper import find_voice
    from bot.adapters.phone.speech.whisper_files import converted

    converted(RECOGNISER)
    for voice in (BOT_VOICE, CALLER_VOICE, *voices):
        find_voice(voice)


def can_isolate():
    return bool(shutil.which("unshare")) and subprocess.run([*_UNSHARE, "true"]).returncode == 0


def run_isolated(command):
    """Replaces this process. Where no network can be made, the tests that need one are skipped."""
    if can_isolate():
        command = [*_UNSHARE, sys.executable, __file__, "--inside", *command]
    os.execvp(command[0], command)


if __name__ == "__main__":
    if sys.argv[1] == "--inside":
        with socket.socket() as any_socket:
            fcntl.ioctl(any_socket, _SET_FLAGS, struct.pack("16sH22x", b"lo", _UP))
        os.execvp(sys.argv[2], sys.argv[2:])
    download()
    run_isolated(sys.argv[1:])
