"""Hybrid search through chromadb, with vectors from an endpoint on loopback."""

import asyncio

import pytest
from structlog.testing import capture_logs

from bot.dialogue.retrieval import semantic
from tests.fakes.embeddings import FakeEmbeddings

ALL = ["**"]
PAGES = {
    "rooms/lockers.md": "## Lockers\nLockers hold luggage.",
    "rooms/garden.md": "## Garden\nBenches stand among roses.",
    "money/pay.md": "## Ways to pay\nCard or cash.",
}


@pytest.fixture
async def endpoint(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "CLINICBOT_EMBEDDINGS_KEY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(semantic, "FIRST_RETRY_SECONDS", 0)
    fake = FakeEmbeddings(same={"suitcase": "luggage", "cupboards": "lockers"})
    async with fake.server:
        yield fake
        fake.open.set()


@pytest.fixture
def wiki(endpoint, open_wiki):
    return open_wiki(PAGES, f"openai:tiny@{endpoint.url}")


async def test_meaning_finds_a_page_that_shares_no_word(wiki):
    assert await wiki.search("suitcase cupboards?", ALL) == []

    await wiki.embed()

    assert (await wiki.search("suitcase cupboards?", ALL))[0].path == "rooms/lockers.md"


@pytest.mark.parametrize("shared", [0, 3])
async def test_words_and_meaning_add_up_whatever_the_models_scale(wiki, endpoint, shared):
    endpoint.shared = shared
    before = (await wiki.search("lockers suitcase", ALL))[0]

    await wiki.embed()

    after = (await wiki.search("lockers suitcase", ALL))[0]
    assert after.answers and after.score > before.score
    assert (await wiki.search("hair transplant", ALL))[0].score < 0.15


async def test_sources_limit_the_vectors_too_and_none_costs_no_request(wiki, endpoint):
    await wiki.embed()
    assert [p.path for p in await wiki.search("suitcase", ["money/*"])] == ["money/pay.md"]

    endpoint.texts.clear()
    assert await wiki.search("suitcase", []) == await wiki.search("suitcase", ["no/*"]) == []
    assert endpoint.texts == []


async def test_only_an_edited_passage_is_embedded_again(wiki, endpoint, tmp_path):
    await wiki.embed()
    endpoint.texts.clear()
    (tmp_path / "rooms/lockers.md").unlink()
    (tmp_path / "rooms/garden.md").write_text(PAGES["rooms/garden.md"] + "\n## Shed\nFor luggage.")

    await wiki.refresh()
    await wiki.embed()

    assert endpoint.texts == ["Shed. For luggage."]
    assert (await wiki.search("suitcase cupboards", ALL))[0].heading == "Shed"


async def test_a_stalled_endpoint_holds_back_no_answer_and_no_edit(
    wiki, endpoint, keep_running, served, tmp_path
):
    endpoint.open.clear()
    keep_running(wiki)
    while not endpoint.texts:  # noqa: ASYNC110
        await asyncio.sleep(0.02)

    (tmp_path / "money/pay.md").write_text("## Ways to pay\nCash only.")
    await served(wiki, "how can I pay", "Cash only.")

    endpoint.open.set()
    await served(wiki, "suitcase", "Lockers hold luggage.")


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [(401, None, "answered 401"), (200, {"hello": 1}, "a vector for each text")],
)
async def test_a_failing_endpoint_warns_and_is_taken_back(wiki, endpoint, status, body, cause):
    await wiki.embed()
    endpoint.status, endpoint.body = status, body

    with capture_logs() as logs:
        assert (await wiki.search("lockers for Anna", ALL))[0].path == "rooms/lockers.md"
        assert (await wiki.search("can I pay by card", ALL))[0].answers

    assert [line["log_level"] for line in logs] == ["warning"]
    assert cause in wiki.failure and "Anna" not in str(logs)

    endpoint.status, endpoint.body = 200, None
    await wiki.embed()
    assert wiki.failure is None
    assert (await wiki.search("suitcase", ALL))[0].path == "rooms/lockers.md"


async def test_a_slow_question_is_answered_by_words(wiki, endpoint, monkeypatch):
    await wiki.embed()
    monkeypatch.setattr(semantic, "QUERY_SECONDS", 0.05)
    endpoint.open.clear()

    assert (await wiki.search("can I pay by card", ALL))[0].answers
    assert "took over" in wiki.failure


async def test_phones_and_addresses_stay_out_of_requests(wiki, endpoint):
    await wiki.embed()

    await wiki.search("Lockers at 10:30? +7 (495) 000-11-22, anna@example.org", ALL)

    assert endpoint.texts[-1] == "Lockers at 10:30? …, …"


@pytest.mark.parametrize(
    ("own_url", "own_key", "sent"), [(False, "", "chat"), (True, "", "none"), (True, "own", "own")]
)
async def test_a_key_goes_only_to_its_own_server(
    endpoint, open_wiki, monkeypatch, own_url, own_key, sent
):
    monkeypatch.setenv("OPENAI_API_KEY", "chat")
    monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
    monkeypatch.setenv("CLINICBOT_EMBEDDINGS_KEY", own_key)

    await open_wiki(PAGES, "openai:tiny" + f"@{endpoint.url}" * own_url).embed()

    assert endpoint.keys == {f"Bearer {sent}"}
