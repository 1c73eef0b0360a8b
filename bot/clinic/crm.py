"""The config's `crm` section."""

from bot.clinic.values import Section


class CrmConfig(Section):
    pass
