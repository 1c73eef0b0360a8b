"""A real Kamailio and real baresip softphones, on loopback."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import numpy as np

from bot.adapters.phone.sound import BYTES_PER_SECOND, silence, to_samples, to_wav
from tests.fakes.messenger import until

BOT, PUBLIC_NUMBER, PASSWORD = "100", "+442079460000", "secret"
PATIENCE = 60
_PORTS = iter(range(15_000, 16_000))
_DIES_WITH_US = ("setpriv", "--pdeathsig", "TERM")
_LOUD = 0.02
_SOFTPHONE = """
sip_listen 127.0.0.1:0
net_interface 127.0.0.1
rtp_ports 17000-19999
call_max_calls 4
audio_source aufile,{folder}/silence.wav
audio_player aubridge,nowhere
audio_alert aubridge,alert
snd_path {folder}
ctrl_tcp_listen 127.0.0.1:{port}
module_path /usr/lib/baresip/modules
module g711.so
module aufile.so
module aubridge.so
module sndfile.so
module_app account.so
module_app menu.so
module_app ctrl_tcp.so
"""


def free_port():
    """For both TCP and UDP, and below those that the system hands out."""
    for port in _PORTS:
        with (
            suppress(OSError),
            socket.socket() as tcp,
            socket.socket(type=socket.SOCK_DGRAM) as udp,
        ):
            tcp.bind(("127.0.0.1", port))
            udp.bind(("127.0.0.1", port))
            return port
    raise OSError("no free port")


class Kamailio:
    def __init__(self, folder, expires=600):
        self.folder, self.port, self._expires = folder, free_port(), expires
        self.address, self._process = f"127.0.0.1:{self.port}", None

    @property
    def settings(self):
        return {"sip_server": self.address, "sip_user": BOT, "sip_password": PASSWORD}

    async def start(self):
        config = Path(__file__).with_name("kamailio.cfg")
        command = [
            *_DIES_WITH_US,
            "/usr/sbin/kamailio",
            "-DD",
            "-E",
            "-f",
            config,
            "-Y",
            self.folder,
        ]
        command += ["-A", f"EXPIRES={self._expires}"]
        command += ["-l", f"udp:{self.address}", "-l", f"tcp:{self.address}"]
        with (self.folder / "kamailio.log").open("ab") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log, process_group=0)
        (await _connect(self.port, self._process))[1].close()

    def stop(self):
        """As a crash would: it forgets who was registered."""
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        self.stop()


class Softphone:
    """Its microphone is a file, and it writes down the sound that it sends and gets."""

    def __init__(self, exchange, folder, writer):
        self._exchange, self._folder, self._writer = exchange, folder, writer
        self.events, self._files = [], 0

    async def command(self, name, params=""):
        text = json.dumps({"command": name, "params": params}).encode()
        self._writer.write(b"%d:%s," % (len(text), text))
        await self._writer.drain()

    async def event(self, *kinds):
        """Takes the first event of one of these kinds, and waits for it if need be."""

        def first():
            return next((event for event in self.events if event.get("type") in kinds), None)

        await until(first, PATIENCE)
        self.events.remove(found := first())
        return found

    async def dial(self, number=PUBLIC_NUMBER):
        """Gives "" once it is answered, or else the exchange's reason."""
        await self.command("dial", f"sip:{number}@{self._exchange.address}")
        outcome = await self.event("CALL_ESTABLISHED", "CALL_CLOSED")
        return outcome["param"] if outcome["type"] == "CALL_CLOSED" else ""

    async def pick_up(self):
        ringing = await self.event("CALL_INCOMING")
        await self.command("accept")
        await self.event("CALL_ESTABLISHED")
        return ringing

    async def refuse(self):
        await self.event("CALL_INCOMING")
        await self.hang_up()

    async def hang_up(self):
        await self.command("hangup")

    async def speak(self, pcm):
        """Returns at once. baresip hangs up at a file's end, so silence follows."""
        self._files += 1
        file = self._folder / f"said-{self._files}.wav"
        file.write_bytes(to_wav(silence(0.2) + pcm + silence(150)))
        await self.command("ausrc", f"aufile,{file}")

    async def press(self, digits):
        for digit in digits:
            await self.command("sndcode", digit)
            await asyncio.sleep(0.3)

    def sound(self, side):
        """All that the last call has sent ("enc") or got ("dec") so far."""
        files = sorted(self._folder.glob(f"dump-*-{side}.wav"))
        pcm = files[-1].read_bytes()[44:] if files else b""
        return to_samples(pcm[: len(pcm) // 2 * 2])

    async def loud_moments(self, side, moments):
        """Runs until cancelled, and notes the time whenever that side has a sound."""
        await until(lambda: any(self._folder.glob(f"dump-*-{side}.wav")), PATIENCE)
        with max(self._folder.glob(f"dump-*-{side}.wav")).open("rb") as file:
            file.seek(44)
            while True:
                await asyncio.sleep(0.01)
                samples, now = to_samples(file.read()), time.monotonic()
                loud = np.flatnonzero(np.abs(samples) > _LOUD)
                ends = loud[[0, -1]] if len(loud) else ()
                moments += [now - 2 * (len(samples) - at) / BYTES_PER_SECOND for at in ends]

    async def read_events(self, reader):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                length = int((await reader.readuntil(b":"))[:-1])
                self.events.append(json.loads((await reader.readexactly(length + 1))[:-1]))


@asynccontextmanager
async def softphone(exchange, number):
    port = free_port()
    (folder := exchange.folder / f"phone-{port}").mkdir()
    (folder / "silence.wav").write_bytes(to_wav(silence(150)))
    (folder / "config").write_text(_SOFTPHONE.format(folder=folder, port=port))
    (folder / "accounts").write_text("")
    with (folder / "log").open("wb") as log:
        process = subprocess.Popen(
            [*_DIES_WITH_US, "baresip", "-4", "-f", folder],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        reader, writer = await _connect(port, process)
        phone = Softphone(exchange, folder, writer)
        reading = asyncio.create_task(phone.read_events(reader))
        try:
            await phone.command("uanew", f"<sip:{number}@{exchange.address}>;auth_pass={PASSWORD}")
            await phone.event("REGISTER_OK")
            yield phone
        finally:
            reading.cancel()
            writer.close()
    finally:
        process.terminate()  # It hangs up and unregisters.
        with suppress(subprocess.TimeoutExpired):
            await asyncio.to_thread(process.wait, 2)
        process.kill()
        process.wait()


async def _connect(port, process):
    async with asyncio.timeout(PATIENCE):
        while True:
            assert process.poll() is None, f"It has exited: {process.args}"
            with suppress(ConnectionError):
                return await asyncio.open_connection("127.0.0.1", port)
            await asyncio.sleep(0.05)
