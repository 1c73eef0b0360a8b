import pytest

from bot.core.acts import Act, Do
from bot.dialogue.engine.clinic_answers import as_questions


@pytest.mark.parametrize(
    ("question", "do"),
    [
        ("Can I eat before a blood test?", Do.ASK_OTHER),
        ("should I stop my metformin before the blood test?", Do.ASK_MEDICAL),
        ("what do my blood test results mean", Do.ASK_MEDICAL),
    ],
)
async def test_only_what_the_wiki_clearly_answers_is_not_medical(app, question, do):
    steps = as_questions([Act(Do.ASK_MEDICAL, question)])
    passages = await app.wiki.search(question, ["**"])

    next(steps)
    with pytest.raises(StopIteration) as ended:
        steps.send(passages)

    assert [act.do for act in ended.value.value] == [do]
