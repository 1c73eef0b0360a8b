"""The environment: secrets and addresses, which do not belong in a clinic's files."""

from pathlib import Path

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.core.errors import UserError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, frozen=True, extra="ignore")

    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    telegram_sends_per_second: float = Field(30, ge=0)
    telegram_webhook_secret: SecretStr | None = None  # Set: a webhook in place of polling.

    whatsapp_token: SecretStr | None = None
    whatsapp_phone_id: str | None = None
    whatsapp_app_secret: SecretStr | None = None
    whatsapp_verify_token: SecretStr | None = None
    whatsapp_api_url: str = "https://graph.facebook.com"

    sip_server: str | None = None
    sip_user: str | None = None
    sip_password: SecretStr | None = None
    sip_listen: str | None = None
    clinicbot_speech_key: SecretStr | None = None

    openai_api_key: SecretStr | None = None
    openai_base_url: str | None = None
    clinicbot_model: str | None = None
    clinicbot_judge_model: str | None = None
    clinicbot_judge_url: str | None = None
    clinicbot_judge_key: SecretStr | None = None
    clinicbot_transcription: str | None = None
    clinicbot_transcription_url: str | None = None
    clinicbot_transcription_key: SecretStr | None = None
    clinicbot_embeddings: str | None = None
    clinicbot_embeddings_key: SecretStr | None = None

    redis_url: SecretStr | None = None
    clinicbot_data: Path = Path("data")
    clinicbot_host: str = "127.0.0.1"
    clinicbot_port: int = Field(8080, ge=1, le=65535)
    clinicbot_public_url: str | None = None  # How the outside world reaches this daemon.
    clinicbot_api_token: SecretStr | None = None
    clinicbot_metrics_token: SecretStr | None = None
    clinicbot_heartbeat_url: SecretStr | None = None
    clinicbot_backups: Path | None = None  # Set: the daemon writes backups to this folder.
    clinicbot_backup_hours: float = Field(24, ge=0.1, le=24 * 365)
    clinicbot_backups_kept: int = Field(14, ge=1)

    @property
    def secrets_folder(self) -> Path:
        """Has a file for each secret that was entered on the desk. The environment wins."""
        return self.clinicbot_data / "secrets"

    @property
    def base_url(self) -> str:
        host = "localhost" if self.clinicbot_host in ("0.0.0.0", "::") else self.clinicbot_host
        own = f"http://{host}:{self.clinicbot_port}"
        return (self.clinicbot_public_url or own).rstrip("/")


def read_settings() -> Settings:
    try:
        folder = Settings().secrets_folder
        return Settings(_secrets_dir=folder if folder.is_dir() else None)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0]).upper()
        raise UserError(f"{name} is not valid: {first['msg']}. Mend or unset it.") from None
