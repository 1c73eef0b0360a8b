"""Plans all that a file has for the clinic: its doctors first, and then its services."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from bot.adapters.sheets.faults import Fault, shorten
from bot.adapters.sheets.options import Options
from bot.features.clinic_files.doctors import plan_doctors
from bot.features.clinic_files.from_names import plan_from_names
from bot.features.clinic_files.plan import Plan
from bot.features.clinic_files.price_list import read_price_list
from bot.features.clinic_files.rota_text import Context
from bot.features.clinic_files.services import plan_services
from bot.features.clinic_files.tables import find_tables
from bot.features.manage.proposals import Base
from bot.features.manage.removals import without_examples, without_services


@dataclass(frozen=True)
class Choices:
    """What the manager has said about the file."""

    reading: Options = field(default_factory=Options)
    price_column: str = ""
    doctor: str = ""  # Who gives the services that name nobody.
    remove_missing: bool = False
    rotas: Mapping[str, str] = field(default_factory=dict)  # Reworded ones, by their keys.
    prices: Mapping[str, str] = field(default_factory=dict)


def plan_file(content: bytes, base: Base, today: date, choices: Choices) -> Plan:
    """Changes nothing. Raises SheetError. It blocks."""
    tables, plan = find_tables(content, choices.reading), Plan(base)
    if tables.unread:
        plan.note = Fault("unread_sheets", shorten(", ".join(tables.unread)))
    prices = read_price_list(tables.services, plan.clinic, choices.price_column, choices.prices)
    plan.skipped, plan.warnings, plan.unread_prices = prices.skipped, prices.warnings, prices.unread
    # Outside the United States, a clinic that writes 04/01 means January.
    order = choices.reading.dates or (None if plan.clinic.country in ("US", "CA", "PH") else "dmy")
    plan_doctors(plan, tables.doctors, today, order, choices.rotas)
    if prices.services:
        branches = plan.planned().branches
        names = {name: code for code in branches for name in branches[code].name.values()}
        plan_services(plan, prices.services, Context(today, names, order), choices.doctor)
        plan_from_names(plan)
        # A row that could not be read is no reason to take its service away.
        plan.missing = [
            code for code in plan.missing if not prices.has_skipped(plan.clinic.services[code])
        ]
    if choices.remove_missing:
        plan.values |= without_services(plan.clinic, plan.missing)
    plan.values |= without_examples(plan.clinic, plan.values)
    for remarks in (plan.skipped, plan.warnings):
        remarks.sort(key=lambda remark: (remark[0].sheet, remark[0].row))
    return plan
