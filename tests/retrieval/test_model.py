"""A model from a folder or a hub. The tiny one has random weights: it tests the way, not sense."""

import asyncio
import json
import os
import sys

import numpy as np
import pytest

from bot.core.clinic.knowledge import KnowledgeConfig
from tests.fakes.embeddings import FakeHub

PAGES = {"a.md": "## Parking\nBehind us.", "b.md": "## Lockers\nBy the door."}
MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

# The hub's client reads its address once, on import, so these run in a process of their own.
PROGRAM = """
import asyncio, sys
from pathlib import Path
from bot.core.clinic.knowledge import KnowledgeConfig
from bot.logs import configure_logs
from bot.dialogue.retrieval.wiki import Wiki

async def main():
    configure_logs()
    wiki = Wiki(Path("knowledge/demo"), KnowledgeConfig(), {"en": Path("bot/languages/en")}, SOURCE)
    loading = asyncio.create_task(wiki.embed())
    await (asyncio.to_thread(input) if STOP else loading)
    print((await wiki.search("parking", ["**"]))[0].path)
    print("loaded:", *sorted({"chromadb", "numpy", "openai", "huggingface_hub"} & {*sys.modules}))

asyncio.run(main())
"""


@pytest.fixture
def model(tmp_path_factory):
    from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

    folder, size = tmp_path_factory.mktemp("model"), 16
    words = ["[UNK]", "parking", "lockers", "door", "the", "is", "car"]
    tokenizer = Tokenizer(models.WordPiece({word: n for n, word in enumerate(words)}))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.save(folder / "tokenizer.json")
    config = {"model_type": "bert", "hidden_act": "gelu", "layer_norm_eps": 1e-12}
    config |= {"num_hidden_layers": 1, "num_attention_heads": 2, "max_position_embeddings": size}
    (folder / "config.json").write_text(json.dumps(config))

    layer = "encoder.layer.0"
    dense = [f"attention.self.{part}" for part in ("query", "key", "value")]
    dense += ["attention.output.dense", "intermediate.dense", "output.dense"]
    shapes = {f"embeddings.{x}_embeddings.weight": 2 for x in ("word", "position", "token_type")}
    for name in dense:
        shapes |= {f"{layer}.{name}.weight": 2, f"{layer}.{name}.bias": 1}
    for name in ("embeddings", f"{layer}.attention.output", f"{layer}.output"):
        shapes |= {f"{name}.LayerNorm.weight": 1, f"{name}.LayerNorm.bias": 1}
    header, data, random = {"__metadata__": {"format": "pt"}}, b"", np.random.default_rng(1)
    for name, rank in shapes.items():
        start, shape = len(data), [size] * rank
        data += random.normal(size=shape).astype("<f4").tobytes()
        header[name] = {"dtype": "F32", "shape": shape, "data_offsets": [start, len(data)]}
    text = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(text).to_bytes(8, "little") + text + data)
    return folder


@pytest.fixture
async def hub(model):
    fake = FakeHub(model)
    async with fake.server:
        yield fake
        fake.open.set()


@pytest.fixture
def start(hub, tmp_path, pytestconfig):
    env = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
    env |= {"HF_ENDPOINT": str(hub.server.make_url("")), "HF_HOME": str(tmp_path)}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)

    def run(source, stop=False):
        program = f"SOURCE, STOP = {source!r}, {stop}\n{PROGRAM}"
        return asyncio.create_subprocess_exec(
            sys.executable, "-c", program, env=env, cwd=pytestconfig.rootpath, **pipes
        )

    return run


async def finish(process):
    out, log = await process.communicate(b"\n")
    assert process.returncode == 0, log
    assert out.startswith(b"contacts/parking.md\n")
    return out.decode(), log.decode()


async def test_with_embeddings_off_nothing_heavy_is_imported(start):
    out, log = await finish(await start("off"))

    assert out.endswith("loaded:\n") and log == ""


async def test_a_model_is_downloaded_once_with_progress(start, hub):
    _, log = await finish(await start("acme/tiny"))
    assert 'embeddings_downloading done="100% of' in log and "embeddings_ready" in log

    hub.requests = 0
    _, log = await finish(await start("acme/tiny"))
    assert hub.requests == 0 and "embeddings_ready" in log


async def test_a_stalled_download_delays_neither_an_answer_nor_the_exit(start, hub):
    hub.open.clear()
    process = await start("acme/tiny", stop=True)
    await hub.stalled.wait()

    _, log = await finish(process)

    assert "embeddings_" not in log.replace("embeddings_downloading", "")


async def test_a_failed_download_leaves_bm25_and_a_warning(start):
    _, log = await finish(await start("acme/absent"))

    assert "level=warning" in log and "BM25 alone: acme/absent could not be downloaded" in log


async def test_a_model_is_loaded_from_a_folder(open_wiki, model):
    wiki = open_wiki(PAGES, str(model))
    await wiki.embed()

    found = await wiki.candidates("Lockers. By the door.", ["**"])

    assert found[1].closeness == pytest.approx(1, abs=0.01) != found[0].closeness
    assert await wiki.search("parking " * 500, ["**"]) and wiki.failure is None


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("tokenizer.json", None, "has no tokenizer.json"),
        ("model.safetensors", lambda data: data[:-100], "cut short"),
        ("model.safetensors", lambda _: b"", "cut short"),
        ("config.json", lambda data: data.replace(b"bert", b"qwen3"), "only plain BERT"),
    ],
)
async def test_a_bad_folder_says_what_is_wrong(open_wiki, model, name, spoil, cause):
    file = model / name
    file.write_bytes(spoil(file.read_bytes())) if spoil else file.unlink()
    wiki = open_wiki(PAGES, str(model))

    await wiki.embed()

    assert cause in wiki.failure
    assert (await wiki.search("parking", ["**"]))[0].answers


@pytest.mark.parametrize("source", ["openai:", "openai:m@localhost:11434", "", "two words"])
def test_a_misspelt_source_is_refused(source):
    with pytest.raises(ValueError, match="openai:MODEL@URL"):
        KnowledgeConfig(embeddings=source)


@pytest.mark.optin
async def test_the_real_model_agrees_with_another_implementation(open_wiki):
    from bot.dialogue.encoder.published import PublishedEncoder
    from bot.dialogue.retrieval.download import download

    vector = PublishedEncoder(download(MODEL)).encode("Можно ли оплатить картой?")
    from_embed_anything = [0.04016919, 0.01785157, -0.03849852]
    assert (vector / np.linalg.norm(vector))[:3] == pytest.approx(from_embed_anything, abs=1e-2)

    wiki = open_wiki("ent-ru", MODEL)
    await wiki.embed()
    best, *_ = await wiki.search("как подготовиться к приёму лора?", ["**"])
    assert best.answers and "паспорт" in best.text and wiki.failure is None
    assert not (await wiki.search("сколько стоит пересадка волос?", ["**"]))[0].answers
