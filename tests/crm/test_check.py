"""`check-crm` passes a sound CRM, and names each fault of an unsound one."""

import asyncio

import pytest
import typer

from bot.adapters.crm.check import CrmCheck
from bot.cli.check_crm import check_crm
from bot.core.clock import system_clock
from bot.core.errors import UserError
from bot.core.paths import config_path
from tests.fakes.http_crm import FakeHttpCrm


@pytest.fixture
def check(clock):
    async def run(site, write=True):
        lines = []

        def report(mark, text):
            lines.append((mark, text, len(site.fake.visits())))

        passed = await CrmCheck(site.crm, site.clinic, clock(), report).run(write=write)
        failures = [text for mark, text, _ in lines if mark == "failed"]
        assert passed == (not failures)
        return lines, " ".join(failures)

    return run


async def test_a_sound_crm_passes_with_one_booking_announced_and_cancelled(remote, check):
    lines, failures = await check(remote)

    assert failures == ""
    assert [visits for _, text, visits in lines if "one test booking" in text] == [0]
    assert [b.status for b in (await remote.crm.page(None, 10))[0]] == ["cancelled"]


async def test_read_only_writes_nothing(remote, check):
    assert (await check(remote, write=False))[1] == ""
    assert not any(request.startswith("POST") for request in remote.fake.requests)


async def test_a_booking_whose_answer_was_lost_is_still_cancelled(remote, check):
    remote.fake.lose_answers = 1
    assert "Book: The CRM hung up" in (await check(remote))[1]
    assert remote.fake.visits() == []


async def test_a_wrong_mapping_is_named(remote, open_site, check):
    site = await open_site(remote.fake, crm={"doctors": {"lee": "1", "patel": "2"}})
    assert "crm.doctors" in (await check(site))[1]


def forgets_keys(fake):
    fake.accepts_overlaps = True
    search = fake.search
    fake.search = lambda query: [] if "key" in query else search(query)


def rewrites(**fields):
    def spoil(fake):
        book = fake.book
        fake.book = lambda draft: book(draft | {name: f(draft[name]) for name, f in fields.items()})

    return spoil


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (forgets_keys, "it made a second booking"),
        (forgets_keys, "not found by key"),
        (rewrites(phone=lambda phone: phone[1:]), "not found by phone"),
        (rewrites(datetime=lambda at: at[:19] + "+03:00"), "another datetime"),
        (rewrites(datetime=lambda at: at[:19]), "timezone"),
        (lambda fake: setattr(fake, "visits", list), "Leave booked times out"),
        (lambda fake: setattr(fake, "cancel", str), "did not cancel"),
        (lambda fake: setattr(fake, "tokens", {"other"}), "Check the token"),
    ],
)
async def test_a_vendors_fault_is_named(open_site, check, spoil, said):
    site = await open_site("http")
    spoil(site.fake)
    lines, failures = await check(site)

    assert said in failures
    assert site.fake.visits() == [] or "cancel it by hand" in lines[-1][1]


@pytest.mark.parametrize(("down", "status", "last"), [(False, 0, "passed"), (True, 1, "Mend")])
async def test_the_command_exits_1_on_failure(sample, tmp_path, capsys, down, status, last):
    async with FakeHttpCrm(sample(), system_clock()) as fake:
        fake.down = down
        path = tmp_path / "clinic.yaml"
        path.write_text(f"{config_path('demo').read_text()}\ncrm: {fake.config}\n")
        with pytest.raises(typer.Exit) as ended:
            await asyncio.to_thread(check_crm, str(path))

    assert ended.value.exit_code == status
    assert last in capsys.readouterr().out.splitlines()[-1]


def test_the_built_in_diary_has_nothing_to_check():
    with pytest.raises(UserError, match="built-in diary"):
        check_crm("demo")
