"""Reads a price list's rows into services, without a look at what the clinic has."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal

from bot.adapters.sheets.columns import fold
from bot.adapters.sheets.faults import Fault, RowError, SheetError, shorten
from bot.core.clinic.catalogue import Service
from bot.core.clinic.config import Clinic
from bot.features.clinic_files.amounts import NUMBER, Amount, PriceReader, currency_in, read_minutes
from bot.features.clinic_files.tables import Line, Remark, Table
from bot.features.clinic_files.vocabulary import folded, pattern, plain

LONGEST_NAME = 300
_OF_THE_PRICE = ("bad_price", "ambiguous_price", "row_currency")
_A_WORD = re.compile(r"[^\W\d]{3}")
_NUMBERING = re.compile(r"^(?:\d{1,2}(?:\.\d{1,3})*[.)]|\d{1,2}(?:\.\d{1,3})+|[IVX]{1,5}[.)])\s+")


@dataclass
class Listed:
    """A service as the list has it."""

    line: Line
    name: str
    category: str
    code: str
    amount: Amount
    minutes: int | None
    doctors: list[str]
    own_prices: dict[str, Decimal]  # By the doctor's name.
    own_minutes: dict[str, int]
    note: str
    preparation: str
    price_is_empty: bool


@dataclass(frozen=True)
class UnreadPrice:
    key: str  # Names the row in a request to read it again.
    name: str
    text: str
    fault: Fault


@dataclass
class PriceList:
    services: list[Listed] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    unread: list[UnreadPrice] = field(default_factory=list)  # They are among the skipped.
    skipped_names: set[str] = field(default_factory=set)  # Folded.

    def has_skipped(self, service: Service) -> bool:
        return any(fold(name) in self.skipped_names for name in service.name.values())


def read_price_list(
    tables: list[Table], clinic: Clinic, price_column: str, rewritten: Mapping[str, str]
) -> PriceList:
    """`rewritten` has what the manager has put in place of unread prices. Raises SheetError."""
    found, seen = PriceList(), dict[tuple[str, str], Listed]()
    for n, table in enumerate(tables):
        reader = _Reader(table, clinic, price_column, found, several=len(tables) > 1)
        for service in reader.services(f"{n}-", rewritten):
            first = seen.setdefault((fold(service.category), fold(service.name)), service)
            if first is service:
                found.services.append(service)
            elif not _merged(first, service):
                key = "repeats_row" if first.amount == service.amount else "another_price"
                found.skipped.append((service.line, Fault(key, str(first.line.row))))
    return found


def _merged(first: Listed, again: Listed) -> bool:
    """A service may have a row for each of its doctors."""
    if not (first.doctors and again.doctors) or {*first.doctors} & {*again.doctors}:
        return False
    if again.amount != first.amount:
        if again.amount.price is None or again.amount.price_to or first.amount.price is None:
            return False
        first.own_prices |= dict.fromkeys(again.doctors, again.amount.price)
    first.own_prices |= again.own_prices
    if again.minutes and again.minutes != first.minutes:
        first.own_minutes |= dict.fromkeys(again.doctors, again.minutes)
    first.doctors += again.doctors
    return True


class _Reader:
    def __init__(
        self, table: Table, clinic: Clinic, price_column: str, found: PriceList, several: bool
    ) -> None:
        self._table, self._found, currency = table, found, clinic.currency
        self._sheet = table.sheet if several else ""
        self._price, self._name = _price_place(table, price_column), _name_place(table)
        heading, cells = table.headings[self._price], [row[self._price] for _, row in table.rows]
        self._prices = PriceReader(currency, heading, cells)
        self._all_from = bool(re.search(pattern("prices.from"), plain(heading)))
        signs = Counter(currency_in(cell) for cell in cells if re.search(r"\d", cell))
        usual = currency_in(heading) or max(signs, key=signs.__getitem__, default=None)
        self._currencies = (None, usual, currency)
        if usual not in (None, currency):
            line = Line(table.rows[0][0] if table.rows else 1, self._sheet)
            found.warnings.append((line, Fault("other_currency", usual or "", currency)))
        lone = (self._lone_place(row) for _, row in table.rows)
        self._titles_apart = any(place not in (None, self._name) for place in lone)
        # A known service whose price is missing looks just like a section's title.
        names = Counter(fold(_title(row[self._name])) for _, row in table.rows)
        priced = (one for one in clinic.services.values() if one.price is not None)
        services = {fold(name) for one in priced for name in one.name.values()}
        sections = {fold(name) for one in clinic.categories.values() for name in one.name.values()}
        self._known = {name for name in services - sections if names[name] == 1}

    def services(self, prefix: str, rewritten: Mapping[str, str]) -> Iterator[Listed]:
        table, category = self._table, self._sheet
        if any(table.is_header(cells) for _, cells in table.rows):  # Each section has its own.
            category = _title(next(filter(None, table.above), category))
        rows = [(number, cells) for number, cells in table.rows if not table.is_header(cells)]
        titles = [self._title_of(cells, after) for (_, cells), (_, after) in _with_next(rows)]
        for n, (number, cells) in enumerate(rows):
            line, key = Line(number, self._sheet), f"{prefix}{number}"
            price = rewritten.get(key, cells[self._price])
            try:
                if titles[n] and titles[n + 1 : n + 2] != [""]:
                    raise RowError("only_text", titles[n])
                category = titles[n] or _title(table.cell(cells, "category")) or category
                if not titles[n]:
                    yield self._service(line, cells, category, price)
            except RowError as error:
                self._found.skipped.append((line, error.fault))
                self._found.skipped_names.add(fold(cells[self._name]))
                if error.fault.key in _OF_THE_PRICE:
                    unread = UnreadPrice(key, shorten(cells[self._name]), price, error.fault)
                    self._found.unread.append(unread)

    def _lone_place(self, cells: list[str]) -> int | None:
        """Where the row's text is, if it has one only. A merged cell may repeat it."""
        if len({*cells} - {""}) != 1 or not re.search(r"[^\W\d]", "".join(cells)):
            return None
        return next(place for place, cell in enumerate(cells) if cell)

    def _title_of(self, cells: list[str], after: list[str]) -> str:
        """The section that the row begins, or else ""."""
        table, place = self._table, self._lone_place(cells)
        if place == self._name and fold(_title(cells[place])) in self._known:
            return ""
        if place is not None and place != self._price:
            priceless = place == self._name and (self._titles_apart or table.places("category"))
            return "" if priceless else _title(cells[place])
        others = [(p, cell) for p, cell in enumerate(cells) if cell and p != self._name]
        if cells[self._name] and after and len(others) == 1 and others[0][0] < self._name:
            mark, next_mark = others[0][1].rstrip("."), after[others[0][0]]
            if re.fullmatch("[IVX]+|[A-Z]", mark) or next_mark.startswith(f"{mark}."):
                return _title(cells[self._name])
        return ""

    def _service(self, line: Line, cells: list[str], category: str, price: str) -> Listed:
        table = self._table
        name = _NUMBERING.sub("", " ".join(cells[self._name].split()))
        if any(cells[len(table.headings) :]) and not table.sheet:
            raise RowError("overflows")
        if any(fold(cell) in folded("total") for cell in cells[: self._name + 1]):
            raise RowError("total")
        if not re.search(r"[^\W\d]", name):
            raise RowError("no_service_name")
        if len(name) > LONGEST_NAME:
            raise RowError("long_cell", table.headings[self._name], str(LONGEST_NAME))
        if currency_in(price) not in self._currencies:
            raise RowError("row_currency", shorten(price))
        doctors = split_names(table.cell(cells, "doctor"))
        amount, own_prices = self._amount(price, table.cell(cells, "price_to"))
        if amount.doubtful:
            self._warn(line, Fault("doubtful_price", shorten(price), f"{amount.price:.0f}"))
        if amount.price and price.endswith("*"):
            self._warn(line, Fault("footnote", shorten(price)))
        return Listed(
            line=line,
            name=name,
            category=category,
            code=table.cell(cells, "code"),
            amount=amount,
            minutes=self._minutes(line, cells),
            doctors=[*doctors, *own_prices],
            own_prices=own_prices,
            own_minutes={},
            note=table.joined(cells, "note"),
            preparation=table.joined(cells, "preparation"),
            price_is_empty=not price,
        )

    def _amount(self, cell: str, top: str) -> tuple[Amount, dict[str, Decimal]]:
        try:
            if cell and top:
                return self._prices.read(f"{cell} - {top}"), {}
            amount = self._prices.read(cell)
        except RowError:
            if len(parts := re.split(r"[/;\n]|,\s+(?=\D)", cell[:1000])) < 2:
                raise
            return self._by_doctor(cell, parts)
        if self._all_from and amount.price and not self._table.places("price_to"):
            return replace(amount, is_from=not amount.price_to), {}
        return amount, {}

    def _by_doctor(self, cell: str, parts: list[str]) -> tuple[Amount, dict[str, Decimal]]:
        """Like "Grant 120 / Osei 160", or "120 (Grant), 160 (Osei)"."""
        prices, is_from = {}, False
        price = rf"(?:{pattern('prices.from')} )?[£$€]?{NUMBER}\D*"
        for part in map(str.strip, parts):
            found = re.fullmatch(rf"(?P<price>{price})\((?P<name>\D+)\)", part, re.I) or (
                re.fullmatch(rf"(?P<name>\D+?)[\s:–—-]+(?P<price>{price})", part, re.I)
            )
            if not found or (amount := self._prices.read(found["price"])).price is None:
                raise RowError("bad_price", cell)
            prices[found["name"].strip()], is_from = amount.price, is_from or amount.is_from
        return Amount(min(prices.values()), is_from), prices

    def _minutes(self, line: Line, cells: list[str]) -> int | None:
        for place in self._table.places("minutes")[:1]:
            try:
                if re.search(r"\w", cells[place]):
                    return read_minutes(cells[place], self._table.headings[place])
            except RowError as error:
                self._warn(line, error.fault)
        return None

    def _warn(self, line: Line, fault: Fault) -> None:
        self._found.warnings.append((line, fault))


def split_names(cell: str) -> list[str]:
    parts = re.split(rf"[,;/&+\n]|\s(?:{pattern('and')})\s", cell[:2000])
    names = (" ".join(part.split()) for part in parts)
    return [n for n in names if re.search(r"[^\W\d]", n) and fold(n) not in folded("degrees")]


def _name_place(table: Table) -> int:
    """Of "Item" and "Service", the first that holds words and not codes."""
    places = table.places("service")
    worded = [
        sum(bool(_A_WORD.search(cells[place])) for _, cells in table.rows) for place in places
    ]
    return next(place for place, n in zip(places, worded, strict=True) if 2 * n >= max(worded))


def _price_place(table: Table, wanted: str) -> int:
    places = [p for p in table.places("price") if any(cells[p] for _, cells in table.rows)]
    if len(places) > 1:
        headings = [" ".join(table.headings[place].split()) for place in places]
        places = [p for p in places if fold(table.headings[p]) == fold(wanted)]
        if not places:
            raise SheetError("several_prices", "; ".join(headings), option="price_column")
    return (places or table.places("price"))[0]


def _with_next(
    rows: list[tuple[int, list[str]]],
) -> Iterator[tuple[tuple[int, list[str]], tuple[int, list[str]]]]:
    return zip(rows, [*rows[1:], (0, [])], strict=False)


def _title(cell: str) -> str:
    return _NUMBERING.sub("", " ".join(cell.split())).rstrip(":")[:LONGEST_NAME]
