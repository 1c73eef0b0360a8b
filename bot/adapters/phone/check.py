"""Tries the line and the speech models, for `clinicbot doctor`. Each raises UserError."""

import time
from dataclasses import replace

from bot.adapters.phone.protocol import SpeechError
from bot.adapters.phone.sip_login import read_login
from bot.adapters.phone.speech.service import Speech
from bot.core.clinic.config import Clinic
from bot.core.clinic.values import localise
from bot.core.errors import UserError
from bot.core.settings import Settings


async def check_line(settings: Settings) -> str:
    """Registers for a moment, from another port than the daemon's."""
    from bot.adapters.phone.sip_stack import open_stack

    login = replace(read_login(settings), port=0)
    async with open_stack(login) as stack:
        await stack.register()
    return f"{login.server} accepts the login {login.user}"


async def check_speech(speech: Speech, clinic: Clinic) -> str:
    """Each voice says the clinic's name, and its language's recogniser listens."""
    heard = []
    try:
        await speech.load()
        for language in speech.voices:
            pcm = await speech.speak(localise(clinic.name, language), language)
            began = time.perf_counter()
            text = (await speech.recognise(pcm, language)).text
            heard.append(f'"{text}" in {time.perf_counter() - began:.1f} s ({language})')
    except SpeechError as error:
        raise UserError(str(error)) from None
    return f"said the clinic's name, and heard {', '.join(heard)}"
