import asyncio
import json
from functools import cache

import pytest

from tests.phone.exchange import Kamailio
from tests.phone.loopback import BOT_VOICE, CALLER_VOICE, is_isolated


@pytest.fixture
async def exchange(tmp_path):
    if not is_isolated():
        pytest.skip("needs a network with loopback alone, which `make test-phone` makes")
    async with Kamailio(tmp_path) as kamailio:
        yield kamailio


@pytest.fixture
def fast_talker(tmp_path):
    """A `speech` section whose voice is the usual one, hurried, since calls take real time."""
    from bot.adapters.phone.speech.piper import find_voice

    usual, own = find_voice(BOT_VOICE), tmp_path / "voice.onnx"
    config = json.loads(usual.with_suffix(".onnx.json").read_bytes())
    config["inference"]["length_scale"] = 0.5
    own.symlink_to(usual)
    own.with_suffix(".onnx.json").write_text(json.dumps(config))
    return {"voice": str(own)}


@pytest.fixture(scope="session")
def spoken():
    """`await spoken("Hello")` gives that in a caller's voice, the same each time."""
    from bot.adapters.phone.speech.piper import Piper

    voice = Piper(CALLER_VOICE)
    voice.scales = [0, 1, 0]
    synthesise = cache(voice.synthesise)
    return lambda text: asyncio.to_thread(synthesise, text)
