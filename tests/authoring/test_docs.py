"""Follows docs/clinic/setup-with-files.md, and plays the examples of docs/clinic/flows.md."""

import re
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from bot.core.files import YamlFile
from bot.dialogue.setup import load_setup
from bot.tools.authoring.init import create
from bot.tools.authoring.review import review
from bot.tools.scratch import Scene

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```$", (DOCS / "clinic" / page).read_text(), re.M | re.S)


def named(block):
    """The file that a block's first line names, and the rest."""
    first, _, rest = block.partition("\n")
    return re.search(r"\S+\.(yaml|md)", first)[0], rest


def change_config(path, **changes):
    yaml = YAML(typ="safe", pure=True)
    yaml.sort_base_mapping_type_on_output = False
    yaml.dump(YamlFile.read(path).data | changes, path)


async def play(bot, transcript):
    await bot.reset(Scene(now=datetime.fromisoformat("2027-01-13T10:00")))
    reply = ""
    for line in transcript.splitlines():
        who, _, text = line.partition(": ")
        if who == "Bot":
            assert text in reply
            continue
        if who == "Start":
            flow, _, variables = text.partition(" ")
            await bot.send("a", "start", flow, variables=YamlFile("", variables).data or {})
        else:
            await bot.send("a", "text", text)
        reply = (await bot.report("a"))["reply"]


@pytest.fixture
def dental(tmp_path, make_setup):
    create(tmp_path / "dental", make_setup())
    return tmp_path / "dental"


async def test_the_setup_guide_leads_to_a_booking(dental, tmp_path, make_scratch):
    (config,) = blocks("setup-with-files.md", "yaml")
    change_config(dental / "clinic.yaml", **YamlFile("", config).data)
    shutil.rmtree(dental / "knowledge")
    for name, page in map(named, blocks("setup-with-files.md", "md")):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(page)
    for name, diff in map(named, blocks("setup-with-files.md", "diff")):
        text = (tmp_path / name).read_text()
        for hunk in diff.split("...\n"):
            lines = hunk.splitlines(keepends=True)
            old, new = ("".join(x[1:] for x in lines if x[0] != sign) for sign in "+-")
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        (tmp_path / name).write_text(text)

    assert review(dental / "clinic.yaml") == []
    bot = await make_scratch(load_setup(str(dental)))
    await play(bot, *blocks("setup-with-files.md", "chat"))

    (booking,) = await bot.bookings()
    assert (booking.service_code, str(booking.birth_date)) == ("whitening", "1990-05-04")


async def test_every_example_flow_is_clean_and_goes_as_shown(dental, make_scratch):
    flows, chats = dict(map(named, blocks("flows.md", "yaml"))), blocks("flows.md", "chat")
    for name, text in flows.items():
        (dental / name).write_text(text)
    change_config(dental / "clinic.yaml", flows=["flows/quick.yaml", *flows], languages=["en"])

    warnings = review(dental / "clinic.yaml")
    assert ["a sample's" in warning.text for warning in warnings] == [True, True]
    assert len(chats) == len(flows) > 0
    bot = await make_scratch(load_setup(str(dental)))
    for chat in chats:
        await play(bot, chat)
