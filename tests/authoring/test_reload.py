import pytest

from bot import wiring
from bot.adapters.channels.local import LocalChannel
from bot.core.errors import InvalidFilesError
from bot.core.settings import Settings
from bot.dialogue.setup import load_setup
from bot.runtime.app import App
from bot.runtime.reload import Watcher, reload

FLOW = """\
name: own
slots: {colour: {}, pet: {}}
steps:
  one: {needs: [{slot: colour, ask: "Colour?"}], next: two}
  two: {needs: [{slot: pet, ask: "Pet?"}], next: end}
  end: {say: "{{colour}} {{pet}}", next: done}
"""


@pytest.fixture
async def app(folder, db, clock):
    (folder / "flows" / "own.yaml").write_text(FLOW)
    app = App(load_setup(str(folder)), Settings(), db, clock)
    app.channels["local"] = LocalChannel()
    wiring.install(app, wiring.CONVERSATION)
    async with app.closing:
        yield app


@pytest.fixture
def edit(app, folder):
    watcher = Watcher(app)

    async def edit(name, old, new):
        file = folder / name
        file.write_text(file.read_text().replace(old, new) if old else new)
        before = app.setup
        await watcher.look()
        assert app.setup is before  # It may be half saved.
        await watcher.look()

    return edit


async def test_an_edit_is_taken_and_a_thread_whose_step_is_gone_goes_on(app, edit, patient_of):
    patient = patient_of(app)
    await patient.start()
    await patient.says("blue")

    await edit("flows/own.yaml", "two", "second")

    assert "understander" in vars(app.setup)
    assert await patient.says("cat") == "blue cat"


async def test_files_with_errors_change_nothing_until_they_are_mended(app, edit):
    old = app.setup

    await edit("clinic.yaml", "own.yaml]", "own.yaml, flows/new.yaml]")
    assert app.setup is old
    assert "clinic.yaml:13" in app.failing["files"]

    await edit("flows/new.yaml", "", "name: new\nsteps: {a: {say: Hi., next: done}}")
    assert list(app.setup.script.flows) == ["own", "new"]
    assert not app.failing


async def test_layers_go_over_the_file_and_the_id_cannot_change(app):
    changes = {"name": "Grin"}

    async def layer(config):
        return config | changes

    app.layers.append(layer)
    await reload(app)
    changes["id"] = "other"

    with pytest.raises(InvalidFilesError, match="Restart"):
        await reload(app)
    assert (app.clinic.id, app.clinic.name) == ("demo", {"*": "Grin"})
