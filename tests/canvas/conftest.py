"""A clinic in a folder of its own, with one small dataset and one host that the desk may call."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.core.settings import Settings
from bot.dialogue.setup import load_setup
from bot.features.flows.text import document
from bot.runtime.app import App
from bot.tools.authoring.config_text import dumped, loaded
from bot.tools.authoring.init import create
from tests.desk.conftest import desk_client  # noqa: F401

DATASET = """\
version: 1
now: "2027-01-13T10:00"
cases:
  - name: a survey begins
    turns: [{start: survey}]
    contains: [How was it]
"""
SURVEY = """\
# Asks how a visit went.
name: survey
slots:
  score: {type: number}
steps:
  # The only question.
  ask:
    needs: [{slot: score, ask: "How was it, from 1 to 5?"}]
    next: thanks
  thanks: {say: Thank you., next: done}
"""


@pytest.fixture
def make_clinic(tmp_path, make_setup):
    def make(sample="demo", **changes):
        folder = tmp_path / sample
        create(folder, make_setup(sample))
        config = loaded((folder / "clinic.yaml").read_text())
        config["flows"].append("flows/survey.yaml")
        config["booking"].pop("require")
        config.update({"desk": {"functions": {"https://shop.test": ["SHOP_TOKEN"]}}} | changes)
        (folder / "clinic.yaml").write_text(dumped(config))
        (folder / "flows" / "survey.yaml").write_text(SURVEY)
        (folder / "datasets").mkdir()
        (folder / "datasets" / "ours.yaml").write_text(DATASET)
        return folder

    return make


@pytest.fixture
async def daemon_of(db, clock, tmp_path):
    """Each call gives one more process of that clinic, on the same Redis."""
    async with AsyncExitStack() as stack:

        def make(folder):
            settings = Settings(clinicbot_data=tmp_path / "data")
            app = App(load_setup(str(folder)), settings, db, clock)
            app.channels["local"] = LocalChannel()
            wiring.install(app, wiring.CONVERSATION)
            stack.push_async_callback(app.closing.aclose)
            return app

        yield make


async def edit(client, flow, change):
    """As the canvas's script does. Gives the draft's state."""
    address = f"/desk/flows/draft?flow={flow}"
    text = (await client.get(address)).json()["text"]
    change(values := document(text))
    answer = await client.post(address, json={"seen": text, "like": text, "values": values})
    return answer.raise_for_status().json()


async def compared(client, flow):
    """The publishing page, once the comparison has ended."""
    await client.post(f"/desk/flows/compare?flow={flow}")
    while True:
        page = (await client.get(f"/desk/flows/publish?flow={flow}")).text
        if "<progress" not in page:
            return page
        await asyncio.sleep(0.1)
