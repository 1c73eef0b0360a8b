"""The part of the reader that learns, in PyTorch, and its export for onnxruntime."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bot.dialogue.encoder import graph
from bot.dialogue.encoder.layers import Array
from bot.dialogue.encoder.shipped import WEIGHTS
from bot.dialogue.understanding.features import ALARMS, BUCKETS, CONTEXTS
from bot.dialogue.understanding.labels import ACTS, ROLE_LABELS
from training.base import EPSILON, HEADS, LOWER, published, rounded
from training.samples import UNKNOWN, Sample

TUNED = range(LOWER, LOWER + 4)
WIDTH, GRAM_WIDTH, AROUND_WIDTH = 384, 48, 128
_SMOOTHING = 0.02


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        prefixes = tuple(f"encoder.layer.{number}." for number in TUNED)
        self.layers = nn.ParameterDict(
            {
                name.replace(".", "/"): torch.tensor(array)
                for name, array in published().items()
                if name.startswith(prefixes)
            }
        )
        self.grams = nn.EmbeddingBag(BUCKETS, GRAM_WIDTH, mode="sum", sparse=True)
        self.widen = nn.Linear(GRAM_WIDTH, WIDTH, bias=False)
        self.contexts = nn.Embedding(len(CONTEXTS), WIDTH)
        self.word = nn.Linear(WIDTH, len(ACTS) + 1 + ROLE_LABELS)
        self.around = nn.Linear(3 * WIDTH, AROUND_WIDTH)  # A word with its two neighbours.
        self.refine = nn.Linear(AROUND_WIDTH, self.word.out_features, bias=False)
        nn.init.zeros_(self.refine.weight)
        self.message = nn.Linear(2 * WIDTH, len(ALARMS) + 1)
        nn.init.zeros_(self.grams.weight)
        nn.init.normal_(self.contexts.weight, std=0.03)

    def forward(self, batch: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        """Scores for each word of the batch, and for each message."""
        lower = [torch.from_numpy(s.lower) for s in batch]
        lengths = torch.tensor([len(states) for states in lower])
        tops = lengths.cumsum(0) - lengths
        firsts = torch.cat(
            [top + torch.tensor(s.features.firsts) for top, s in zip(tops, batch, strict=True)]
        )
        grams = [word for s in batch for word in s.features.grams]
        offsets = torch.tensor([0, *accumulate(map(len, grams[:-1]))])
        flat = torch.tensor([gram for word in grams for gram in word])
        kept = functional.dropout(torch.full((len(flat),), 0.3), 0.3, self.training)
        if self.training:  # Some messages get no help from their letters, so meaning is learnt too.
            helped = torch.rand(len(batch)) > 0.25
            counts = torch.tensor([sum(map(len, s.features.grams)) for s in batch])
            kept = kept * helped.repeat_interleave(counts)
        contexts = torch.tensor([s.context for s in batch]).repeat_interleave(lengths)
        x = functional.dropout(torch.cat(lower), 0.05, self.training) + self.contexts(contexts)
        x = x.index_add(0, firsts, self.widen(self.grams(flat, offsets, kept)))
        for number in TUNED:
            x = self._layer(x, f"encoder/layer/{number}", lengths.tolist())
        x = functional.dropout(x, 0.1, self.training)
        strongest = torch.stack([states.amax(0) for states in x.split(lengths.tolist())])
        words = x[firsts].split([len(s.acts) for s in batch])
        padded = (functional.pad(own, (0, 0, 1, 1)) for own in words)
        around = torch.cat([torch.cat([p[:-2], p[1:-1], p[2:]], 1) for p in padded])
        scores = self.word(x[firsts]) + self.refine(self.around(around).relu())
        return scores, self.message(torch.cat([x[tops], strongest], 1))

    def _layer(self, x: Tensor, name: str, lengths: list[int]) -> Tensor:
        """The batch's pieces lie in one row, so no work is spent on padding."""

        def own(part: str) -> tuple[Tensor, Tensor]:
            return self.layers[f"{name}/{part}/weight"], self.layers[f"{name}/{part}/bias"]

        def add(x: Tensor, update: Tensor, part: str) -> Tensor:
            total = x + functional.linear(update, *own(f"{part}/dense"))
            return functional.layer_norm(total, (WIDTH,), *own(f"{part}/LayerNorm"), EPSILON)

        parts = (
            functional.linear(x, *own(f"attention/self/{part}"))
            .view(1, len(x), HEADS, -1)
            .transpose(1, 2)
            .split(lengths, 2)
            for part in ("query", "key", "value")
        )
        queries, keys, values = parts
        mixed = torch.cat(
            list(map(functional.scaled_dot_product_attention, queries, keys, values)), 2
        )
        x = add(x, mixed.transpose(1, 2).reshape(x.shape), "attention/output")
        return add(x, functional.gelu(functional.linear(x, *own("intermediate/dense"))), "output")

    def export(self) -> None:
        layers = {name.replace("/", "."): p.detach().numpy() for name, p in self.layers.items()}
        (WEIGHTS / "reader.onnx").write_bytes(graph.build(layers, TUNED, HEADS, EPSILON))
        own = {name: p.detach().numpy() for name, p in self.named_parameters()}
        grams, scales = rounded(own["grams.weight"] * 0.3)
        np.savez_compressed(
            WEIGHTS / "heads.npz",
            grams=grams,
            gram_scales=scales,
            widen=own["widen.weight"].T,
            contexts=own["contexts.weight"],
            word=with_bias(self.word).astype(np.float16),
            around=with_bias(self.around).astype(np.float16),
            refine=own["refine.weight"].T,
            message=with_bias(self.message),
        )


def with_bias(layer: nn.Linear) -> Array:
    """As the product multiplies by it: the bias is the last row."""
    return np.vstack([layer.weight.detach().numpy().T, layer.bias.detach().numpy()])


def _any_of(logs: Tensor, right: Sequence[Sequence[int]]) -> Tensor:
    """For each row, the logarithm of the probability of its right answers together."""
    mask = np.full(logs.shape, -1e4, np.float32)
    for row, columns in zip(mask, right, strict=True):
        row[columns] = 0
    return (logs + torch.from_numpy(mask)).logsumexp(1)


def loss(batch: Sequence[Sample], words: Tensor, messages: Tensor) -> Tensor:
    counts = [len(s.acts) for s in batch]
    # A short answer matters as much as a long story, nearly.
    weights = torch.tensor(
        [(0.5 if s.needed else 1) * n**-0.7 for s, n in zip(batch, counts, strict=True)]
    )
    weights = weights.repeat_interleave(torch.tensor(counts))
    acts, starts, roles = words.split([len(ACTS), 1, ROLE_LABELS], 1)
    logs = acts.log_softmax(1)
    per_word = -_any_of(logs, [word for s in batch for word in s.acts]) - _SMOOTHING * logs.mean(1)
    wanted = torch.tensor([role for s in batch for role in s.roles])
    per_word = per_word + 2.5 * functional.cross_entropy(roles, wanted, reduction="none")
    per_word = per_word + _yes_or_no(starts[:, 0], [start for s in batch for start in s.starts])
    total = (per_word * weights).sum()
    for s, own in zip(batch, logs.split(counts), strict=True):
        if s.needed:
            total = total - 0.5 * own[:, s.needed].logsumexp(1).topk(len(own) // 3 + 1)[0].mean()
    total = total - 1.5 * _any_of(messages[:, :-1].log_softmax(1), [s.alarms for s in batch]).sum()
    return total + 2 * _yes_or_no(messages[:, -1], [s.clear_yes for s in batch]).sum()


def _yes_or_no(scores: Tensor, labels: list[int]) -> Tensor:
    wanted = torch.tensor(labels)
    losses = functional.binary_cross_entropy_with_logits(
        scores, wanted.clamp(min=0).float(), reduction="none"
    )
    return losses * (wanted != UNKNOWN)
