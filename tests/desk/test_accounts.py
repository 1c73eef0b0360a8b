import os
import subprocess
import sys
import unicodedata
from datetime import timedelta

import pytest

from bot.core.errors import UserError
from bot.desk import audit
from bot.features.accounts import TRIES_BY_NAME_AND_ADDRESS, Accounts, ThrottledError

PASSWORD = "correct horse battery"
HOUR = timedelta(hours=1)


@pytest.fixture
def accounts(db):
    return Accounts(db)


async def test_redis_holds_neither_a_password_nor_a_token(db, accounts):
    account = await accounts.add("Anna", PASSWORD)
    tokens = [await accounts.open_session(account, HOUR), await accounts.one_time_login("Anna")]

    stored = await db.redis.hget(db.key("desk:accounts"), "anna")
    assert "$argon2id$" in stored
    assert PASSWORD not in stored
    assert not [key for key in await db.redis.keys() for token in tokens if token in key]


async def test_a_name_and_password_work_however_the_keyboard_composes_them(accounts):
    await accounts.add("Thảo", "mật khẩu rất dài")
    name, password = (unicodedata.normalize("NFD", text) for text in (" THẢO", "mật khẩu rất dài"))

    assert (await accounts.check(name, password, "a")).name == "Thảo"
    assert await accounts.check("Thảo", "mat khau rat dai", "a") is None


async def test_an_account_with_no_password_opens_only_by_a_link_and_only_once(accounts):
    await accounts.add("Anna", None)
    token = await accounts.one_time_login("Anna")

    assert await accounts.check("Anna", "", "a") is None
    assert (await accounts.redeem(token)).name == "Anna"
    assert await accounts.redeem(token) is None


async def test_misses_throttle_their_address_and_not_the_colleague(accounts):
    await accounts.add("Anna", PASSWORD)
    for _ in range(TRIES_BY_NAME_AND_ADDRESS):
        assert await accounts.check("Anna", "a wrong one", "outside") is None

    with pytest.raises(ThrottledError):
        await accounts.check("Anna", PASSWORD, "outside")
    assert await accounts.check("Anna", PASSWORD, "reception")


async def test_a_new_password_or_a_removal_ends_sessions(accounts):
    anna, boris = await accounts.add("Anna", None), await accounts.add("Boris", None)
    tokens = [await accounts.open_session(account, HOUR) for account in (anna, boris)]
    assert all([await accounts.of_session(token) for token in tokens])

    await accounts.set_password("Anna", PASSWORD)
    await accounts.remove("Boris")
    await accounts.add("Boris", None)

    assert [await accounts.of_session(token) for token in tokens] == [None, None]


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [("anna", PASSWORD, "already"), ("<b>", PASSWORD, "letters"), ("Bo", "short", "10 to 200")],
)
async def test_a_bad_account_is_refused_with_its_cause(accounts, name, password, cause):
    await accounts.add("Anna", None)
    with pytest.raises(UserError, match=cause):
        await accounts.add(name, password)


async def test_the_command_adds_an_admin_from_a_pipe_and_records_it(db, accounts, redis_url):
    def user(*arguments, typed=""):
        command = [sys.executable, "-c", "from bot.cli import main; main()", "user", *arguments]
        env = os.environ | {"REDIS_URL": redis_url, "CLINICBOT_CLINIC": "demo"}
        return subprocess.run(command, input=typed, env=env, text=True, capture_output=True)

    added = user("add", "Anna", "--admin", typed=f"{PASSWORD}\r\n")
    mistyped = user("remove", "Ana")

    assert added.returncode == 0, added.stderr
    assert (await accounts.check("anna", PASSWORD, "a")).is_admin
    assert (mistyped.returncode, 'Did you mean "Anna"?' in mistyped.stderr) == (1, True)
    found, _ = await audit.entries(db, 10)
    assert [(entry.action, entry.target) for entry in found] == [("user.add", "Anna")]
