"""A Piper voice on this machine's processor. espeak-ng, a separate program, gives the phonemes."""

import asyncio
import json
import re
import shutil
import subprocess
import unicodedata
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
import onnxruntime

from bot.adapters.phone.protocol import SpeechError
from bot.adapters.phone.sound import RATE, Samples, resample, to_pcm
from bot.adapters.phone.speech.hub import fetch

_VOICES = "rhasspy/piper-voices"
_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")
_CLAUSE_END = re.compile(r"([,;:.!?])(?:\s+|$)")
_SWITCH_OF_LANGUAGE = re.compile(r"\([a-z-]+\)")
_PEAK = 0.6


class Piper:
    def __init__(self, name: str, workers: Executor | None = None) -> None:
        if not shutil.which("espeak-ng"):
            raise SpeechError("it needs the program espeak-ng, which is not installed")
        file, self._workers = find_voice(name), workers
        config = json.loads(Path(f"{file}.json").read_bytes())
        self._ids: dict[str, list[int]] = config["phoneme_id_map"]
        self._accent, self._rate = config["espeak"]["voice"], config["audio"]["sample_rate"]
        self._speaker = {"sid": np.array([0])} if config["num_speakers"] > 1 else {}
        # How much its tone varies, how slowly it speaks, and how much its rhythm varies.
        self.scales = [config["inference"][k] for k in ("noise_scale", "length_scale", "noise_w")]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])

    async def speak(self, sentence: str) -> bytes:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._workers, self.synthesise, sentence)

    def synthesise(self, sentence: str) -> bytes:
        known = [phoneme for phoneme in self._phonemes(sentence) if phoneme in self._ids]
        ids = [n for phoneme in ("^", *known) for n in self._ids[phoneme] + self._ids["_"]]
        ids += self._ids["$"]
        given = {
            "input": np.array([ids]),
            "input_lengths": np.array([len(ids)]),
            "scales": np.array(self.scales, np.float32),
        }
        sound: Samples = self._session.run(None, given | self._speaker)[0].ravel()
        sound = resample(sound, self._rate, RATE)
        return to_pcm(sound * (_PEAK / max(np.abs(sound).max(), 0.01)))

    def _phonemes(self, sentence: str) -> str:
        """espeak-ng drops punctuation, which the voice needs, so it is given a clause at a time."""
        plain = re.sub(r"[\[\]\x00-\x1f]", " ", sentence)  # It would take these for commands.
        parts = _CLAUSE_END.split(plain)
        clauses = zip(parts[::2], [*parts[1::2], ""], strict=True)
        text = " ".join(self._espeak(words) + mark for words, mark in clauses if words.strip())
        return unicodedata.normalize("NFD", text)

    def _espeak(self, words: str) -> str:
        command = ["espeak-ng", "-q", "--ipa", "-b", "1", "-v", self._accent, "--stdin"]
        try:
            done = subprocess.run(
                command, input=words, capture_output=True, encoding="utf-8", check=True, timeout=20
            )
        except (subprocess.SubprocessError, OSError):
            raise SpeechError(f'espeak-ng failed with the accent "{self._accent}"') from None
        return " ".join(_SWITCH_OF_LANGUAGE.sub("", done.stdout).split())


def find_voice(name: str) -> Path:
    if (path := Path(name)).is_dir():
        path = next(path.glob("*.onnx"), path)
    if path.is_file():
        return path
    if not (parts := _NAME.fullmatch(name)):
        raise SpeechError("it is neither an .onnx file nor a name like en_US-ljspeech-medium")
    locale, language, speaker, quality = parts.groups()
    file = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
    return fetch(_VOICES, (f"{file}.json", file)) / f"{name}.onnx"
