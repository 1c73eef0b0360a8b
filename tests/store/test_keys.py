"""The key registry agrees with the source, with what is stored, and with the manual."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from bot.storage import keys, upkeep
from bot.storage.db import Batch
from bot.tools.key_map import key_map
from tests.store.key_checks import undeclared

ROOT = Path(__file__).parents[2]
BLANK = "\0"


@cache
def sources():
    """The modules that mention Redis at all, by their name under `bot`."""
    found = {}
    for path in (ROOT / "bot").rglob("*.py"):
        if re.search(r"\.redis\b|db\.key\(|LuaScript|batch\.add|P \.\. ", text := path.read_text()):
            name = ".".join(path.relative_to(ROOT / "bot").with_suffix("").parts)
            found[name.removesuffix(".__init__")] = text
    return found


def constants(tree):
    found = {}
    for node in (node for node in tree.body if isinstance(node, ast.Assign)):
        [target], value = node.targets, node.value
        both = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
        for name, one in zip(target.elts, value.elts, strict=True) if both else [(target, value)]:
            if isinstance(name, ast.Name) and isinstance(one, ast.Constant):
                found[name.id] = str(one.value)
    return found


def text_of(node, known):
    match node:
        case ast.Constant(value):
            return str(value)
        case ast.Name(name):
            return known.get(name, BLANK)
        case ast.JoinedStr(parts):
            return "".join(text_of(part, known) for part in parts)
        case ast.FormattedValue(value):
            return text_of(value, known)
    return BLANK


def faults(module, source):
    """Commands outside any owner, and the keys of others, as far as the source spells them."""
    tree = ast.parse(source)
    known, stems, commands = constants(tree), set(), False
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr | ast.Constant):
            stems |= set(re.findall(r"P \.\. '([^']*)", text_of(node, known)))
        elif isinstance(node, ast.Attribute):
            commands |= bool(re.search(r"(db\.redis|db\.run|batch\.add)$", ast.unparse(node)))
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("db.key"):
            stems.add(":".join(text_of(part, known) for part in node.args))
    own = [key for key in keys.all_keys() if f"{module}.".startswith(f"{key.owner}.")]
    found = [f"{module} owns no key, but gives Redis commands"] if commands and not own else []
    for stem in {stem.partition(BLANK)[0] for stem in stems} - {"", "*"}:
        if keys.find(stem) not in own and not any(key.pattern.startswith(stem) for key in own):
            found.append(f"{module} names the key {stem}, which is not declared as its own")
    return found


def test_only_a_keys_owner_gives_commands_about_it():
    # These two may have to touch any key.
    checked = {
        m: text
        for m, text in sources().items()
        if m not in ("storage.migrations", "storage.snapshot")
    }

    assert len(checked) > 40
    assert [fault for module, text in checked.items() for fault in faults(module, text)] == []


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("desk.pages.today", "app.db.redis.get(name)"),
        ("features.waiting.sweep", "db.key('thread', thread_id)"),
        ("features.waiting.sweep", "NEW = 'brand:new'\ndb.key(NEW)"),
        ("features.waiting.sweep", """LuaScript("redis.call('DEL', P .. 'requests')")"""),
    ],
)
def test_a_command_about_anothers_key_is_noticed(module, source):
    assert faults(module, source)


def test_each_key_is_declared_once_by_an_owner_that_exists():
    declared = keys.all_keys()

    assert len({key.pattern for key in declared}) == len(declared)
    for key in declared:
        owner = ROOT / "bot" / key.owner.replace(".", "/")
        assert owner.is_dir() or owner.with_suffix(".py").exists(), key
        assert not key.owner.startswith(("desk", "cli")), "A way in only calls a feature."
        assert keys.find("x".join(key.literals)) == key
        if key.personal is keys.Personal.DELETED:
            assert re.findall(r"{\w+}", key.pattern) == ["{thread}"]


@pytest.mark.own_keys
async def test_an_unknown_key_and_a_missing_expiry_are_noticed(db):
    await db.redis.set(db.key("brand:new"), 1)
    await db.redis.set(db.key("seen", "e1"), 1)
    await db.redis.set(db.key("switches"), "{}")

    assert sorted(await undeclared(db)) == [
        "brand:new is not declared in bot/storage/keys/",
        "seen:e1 never expires, but is declared to",
    ]


async def test_a_key_that_was_left_without_its_expiry_gets_the_declared_one(db, sample):
    clinic = sample(privacy={"keep_transcripts": "10d"})
    await db.redis.rpush(db.key("transcript", "tg:1"), "x")
    await db.redis.set(db.key("seen", "e1"), 1, ex=50)
    await db.redis.set(db.key("switches"), "{}")

    await upkeep.expire_strays(db, clinic)

    assert 9 * 86400 < await db.redis.ttl(db.key("transcript", "tg:1")) <= 10 * 86400
    assert await db.redis.ttl(db.key("seen", "e1")) <= 50
    assert await db.redis.ttl(db.key("switches")) == -1


async def test_erasure_deletes_each_key_of_that_chat_alone(db):
    doomed = [key for key in keys.all_keys() if key.personal is keys.Personal.DELETED]
    for key in doomed:
        for thread in ("tg:1", "tg:12"):
            await db.redis.set(db.key(key.pattern.format(thread=thread)), 1, ex=60)

    upkeep.erase_in(batch := Batch(), db, "tg:1")
    await db.apply(batch)

    left = await db.redis.keys()
    assert len(left) == len(doomed) > 3
    assert all(name.endswith("tg:12") for name in left)


def test_the_manuals_key_map_is_current():
    assert (ROOT / "docs/developers/keys.md").read_text() == key_map(), "Run `make key-map`."
