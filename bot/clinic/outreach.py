"""The config's `campaigns` and `api` sections."""

from bot.clinic.values import Section


class CampaignsConfig(Section):
    pass


class ApiConfig(Section):
    pass
