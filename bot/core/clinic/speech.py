"""The config's `speech` section: how calls are heard and spoken."""

from datetime import timedelta

from pydantic import Field, field_validator

from bot.core.clinic.values import ANY_LANGUAGE, Duration, Localised, Section, Words

REMOTE = "openai:"
_RECOGNISERS = {"en": "openai/whisper-base", ANY_LANGUAGE: "openai/whisper-small"}
_VOICES = {"en": "en_US-ljspeech-medium", "ru": "ru_RU-denis-medium"}


class SpeechConfig(Section):
    recogniser: Localised = Field(default_factory=dict)
    """For all languages or for each: a Whisper model's name or folder, or openai:MODEL[@URL]."""
    voice: Localised = Field(default_factory=dict)
    """For each language: a Piper voice's name or file, or openai:MODEL/VOICE[@URL]."""
    hint: Words = ()
    """Words that the recogniser should expect, besides the doctors' and services' names."""
    pause: Duration = timedelta(seconds=0.6)
    """The silence that ends the caller's turn."""
    barge_in: bool = True
    """Whether the caller's voice interrupts the bot. Turn it off on a line that echoes."""

    @field_validator("pause")
    @classmethod
    def _like_a_pause(cls, pause: timedelta) -> timedelta:
        if not 0.3 <= pause.total_seconds() <= 3:
            raise ValueError("a pause is from 0.3s to 3s")
        return pause

    @field_validator("voice")
    @classmethod
    def _names_the_speaker(cls, voices: dict[str, str]) -> dict[str, str]:
        for name in voices.values():
            if name.startswith(REMOTE) and "/" not in name.partition("@")[0]:
                raise ValueError(f'"{name}" names no voice. Write it like openai:tts-1/alloy')
        return voices

    def recogniser_of(self, language: str) -> str:
        names = self.recogniser if {language, ANY_LANGUAGE} & set(self.recogniser) else _RECOGNISERS
        return names.get(language) or names.get(ANY_LANGUAGE, "")

    def voices(self, languages: Words) -> dict[str, str]:
        """By language. Only the clinic's first has a default, and a Piper voice speaks only one."""
        first, general = languages[0], self.voice.get(ANY_LANGUAGE, "")
        defaults = {first: general or _VOICES.get(first, "")}
        if general.startswith(REMOTE):
            defaults = dict.fromkeys(languages, general)
        names = defaults | self.voice
        return {language: names[language] for language in languages if names.get(language)}
