import pytest

from bot.core.messages import Sender

SAYS = """
steps:
  tell: {{say: "{}", next: done}}
"""


def last_paragraph(reply):
    return reply.rpartition("\n\n")[2]


async def test_expansion(with_flow):
    text = "{{plan}}|{{ tier }}|{{empty}}|{{typo}}|{{trick}}|{{ request.data.customData.ad }}"
    defaults = {"plan": "basic", "tier": 1, "empty": None}
    patient = with_flow(SAYS.format(text), variables={"defaults": defaults})

    given = {"tier": 2, "trick": "{{plan}}"}
    reply = await patient.send("start", "own", variables=given, data={"customData": {"ad": "x"}})

    assert last_paragraph(reply) == "basic|2||{{typo}}|{{plan}}|x"


@pytest.mark.parametrize(
    ("direction", "given", "expected"),
    [
        ("inbound", {}, "inbound 447700900123 442079460000"),
        ("outbound", {}, "outbound 442079460000 447700900123"),
        ("inbound", {"direction": "web", "from_number": "1"}, "web 1 442079460000"),
    ],
)
async def test_direction_and_numbers(with_flow, direction, given, expected):
    patient = with_flow(SAYS.format("{{direction}} {{from_number}} {{to_number}}"))
    sender = Sender(phone="+447700900123", clinic_number="+44 20 7946 0000")

    fields = {"sender": sender, "variables": given, "data": {"direction": direction}}

    assert last_paragraph(await patient.send("start", "own", **fields)) == expected


async def test_a_link_sets_only_listed_variables_and_never_who_the_patient_is(with_flow):
    listed = ["source", "patient_name", "from_number"]
    text = "{{source}}|{{plan}}|{{patient_name}}|{{from_number}}|"
    patient = with_flow(SAYS.format(text), variables={"from_links": listed})
    forged = {"source": "ad", "plan": "gold", "patient_name": "Nina Hart", "from_number": "44"}

    reply = await patient.send("start", "own", link_variables=forged)

    assert last_paragraph(reply) == "ad|{{plan}}|||"


async def test_defaults_fill_slots_only_on_scratch_state(make_app, make_scratch, patient_of):
    variables = {"defaults": {"patient_name": "Test Patient"}}
    patient, rehearsal = (
        patient_of(make_app(variables=variables)),
        await make_scratch(variables=variables),
    )

    await patient.says("Book a check-up")
    await rehearsal.send("a", "text", "Book a check-up")

    assert "patient_name" not in patient.thread.slots
    assert (await rehearsal.report("a"))["thread_state"]["slots"]["patient_name"] == "Test Patient"


async def test_a_value_in_a_formula_stays_a_value(with_flow):
    patient = with_flow("""
        steps:
          fork: {next: [{when: '"{{plan}}" == "gold"', to: gold}, done]}
          gold: {say: Gold., next: done}
    """)

    assert await patient.start(plan='x" == "x" or "') == ""
    assert "Gold." in await patient.start(plan="gold")
