"""Sound as the phone carries it, and conversions from and to that."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

RATE = 8000  # A call's PCM is 16-bit mono at this rate.
BYTES_PER_SECOND = 2 * RATE

Samples = NDArray[np.float32]  # From -1 to 1.


def to_samples(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def silence(seconds: float) -> bytes:
    return bytes(2 * round(seconds * RATE))


def resample(samples: Samples, rate: int, wanted: int) -> Samples:
    """Cuts or pads the spectrum, of whole seconds so that the transform is quick and exact."""
    if rate == wanted:
        return samples
    seconds = len(samples) // rate + 1
    spectrum = np.fft.rfft(samples, seconds * rate)
    whole = np.fft.irfft(spectrum, seconds * wanted) * (wanted / rate)
    return whole[: len(samples) * wanted // rate].astype(np.float32)


def to_wav(pcm: bytes, rate: int = RATE) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, rate, 0, "NONE", ""))
        wav.writeframes(pcm)
    return file.getvalue()


def decode(file: bytes, rate: int, longest: float) -> Samples:
    """The first `longest` seconds of an Ogg, WAV, MP3 or FLAC file. Raises ValueError."""
    import soundfile

    try:
        with soundfile.SoundFile(io.BytesIO(file)) as sound:
            if not RATE <= sound.samplerate <= 48_000 or sound.channels > 2:
                raise ValueError("not a recording of speech")
            channels = sound.read(int(longest * sound.samplerate), "float32", always_2d=True)
            return resample(channels.mean(axis=1), sound.samplerate, rate)
    except soundfile.SoundFileError:
        raise ValueError("not a sound file") from None
