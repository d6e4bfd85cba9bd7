"""The tagger as a torch module: any encoder, plus shape embeddings and a linear head."""

import math
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedModel

from actum.analyse.tagger.subwords import Window
from actum.analyse.tagger.tags import Scheme
from actum.analyse.tagger.words import SHAPE_COUNT
from actum.train.layers import require_bert_layers, rows_of, run_layer
from actum.train.samples import Sample

# Vectors from two thirds of the way up still describe the words; the top ones hold little but the tag.
STATE_DEPTH = 2 / 3
SURE = 0.995
_EXIT_WEIGHT = 0.5


class Batch(NamedTuple):
    """Padded windows. `firsts` indexes the flattened subwords, one entry a word."""

    ids: Tensor
    shapes: Tensor
    firsts: Tensor
    mask: Tensor

    @classmethod
    def of(cls, windows: Sequence[Window], device: torch.device) -> Self:
        ids = pad_sequence([torch.from_numpy(window.ids) for window in windows], batch_first=True)
        shapes = pad_sequence([torch.from_numpy(window.shapes) for window in windows], batch_first=True)
        firsts = np.concatenate([window.firsts + n * ids.shape[1] for n, window in enumerate(windows)])
        mask = torch.arange(ids.shape[1]) < torch.tensor([[len(window.ids)] for window in windows])
        return cls(*(tensor.to(device) for tensor in (ids, shapes, torch.from_numpy(firsts), mask.long())))


class Reading(NamedTuple):
    """One row a word: its tags' log probabilities, and its vector.

    `exits` has the log probabilities of every exit that the word went on from, summed.
    """

    scores: Tensor
    states: Tensor
    exits: Tensor | None = None

    def loss(self, samples: Sequence[Sample]) -> Tensor:
        """Cross-entropy against the samples' targets."""
        targets = torch.from_numpy(np.concatenate([sample.targets for sample in samples])).to(self.scores.device)
        scores = self.scores if self.exits is None else self.scores + _EXIT_WEIGHT * self.exits
        return -(targets * scores).sum(dim=1).mean()


class Network(nn.Module):
    """With `exit_layers` in the encoder's configuration, a word leaves at the first exit that is sure of its tag."""

    def __init__(self, encoder: PreTrainedModel, scheme: Scheme) -> None:
        super().__init__()
        if getattr(encoder, "pooler", None) is not None:
            encoder.pooler = None  # type: ignore[assignment]
        self.encoder = encoder
        self.scheme = scheme
        self.shapes = nn.Embedding(SHAPE_COUNT, self.vocabulary.embedding_dim)
        nn.init.zeros_(self.shapes.weight)
        self.head = self._new_head()
        self.exits = nn.ModuleDict()
        self.set_exits(getattr(encoder.config, "exit_layers", ()))

    @property
    def vocabulary(self) -> nn.Embedding:
        return self.encoder.get_input_embeddings()  # type: ignore[return-value]

    def _new_head(self) -> nn.Linear:
        head = nn.Linear(self.encoder.config.hidden_size, len(self.scheme.outputs))
        nn.init.normal_(head.weight, std=0.02)
        nn.init.zeros_(head.bias)
        # Most words are outside every span; starting there saves the first, wildest steps.
        head.bias.data[[columns.start for columns in self.scheme.columns]] = 4
        return head

    def set_exits(self, layers: Sequence[int]) -> None:
        """Put an exit after each of these layers that has another above it."""
        kept = sorted({layer for layer in layers if 0 < layer < self.encoder.config.num_hidden_layers})
        if kept:
            require_bert_layers(self.encoder, "early exits")
        self.encoder.config.exit_layers = kept
        self.exits = nn.ModuleDict({n: self.exits[n] if n in self.exits else self._new_head() for n in map(str, kept)})

    def relabel(self, scheme: Scheme) -> None:
        """Change to another scheme, keeping what was learnt of the labels that both have."""
        old_rows = {meaning: row for row, meaning in enumerate(self.scheme.outputs)}
        self.scheme = scheme

        def renew(old: nn.Module) -> nn.Linear:
            assert isinstance(old, nn.Linear)
            new = self._new_head()
            for row, meaning in enumerate(scheme.outputs):
                if meaning in old_rows:
                    new.weight.data[row] = old.weight.data[old_rows[meaning]]
                    new.bias.data[row] = old.bias.data[old_rows[meaning]]
            return new

        self.head = renew(self.head)
        self.exits = nn.ModuleDict({name: renew(head) for name, head in self.exits.items()})

    def forward(self, ids: Tensor, shapes: Tensor, firsts: Tensor, mask: Tensor | None = None) -> Reading:
        embedded = self.vocabulary(ids) + self.shapes(shapes).sum(dim=2)
        state_layer = round(STATE_DEPTH * self.encoder.config.num_hidden_layers)
        if self.exits:
            return self._forward_with_exits(embedded, firsts, mask, state_layer)
        layers = self.encoder(inputs_embeds=embedded, attention_mask=mask, output_hidden_states=True)
        top, middle = (
            x.flatten(0, 1).index_select(0, firsts)
            for x in (layers.last_hidden_state, layers.hidden_states[state_layer])
        )
        return Reading(self._scores(self.head, top), middle)

    def _forward_with_exits(self, embedded: Tensor, firsts: Tensor, mask: Tensor | None, state_layer: int) -> Reading:
        encoder: Any = self.encoder
        hidden = middle = encoder.embeddings(inputs_embeds=embedded).flatten(0, 1)
        rows, going_on = None, torch.ones_like(firsts, dtype=torch.bool)
        scores = passed = hidden.new_zeros((firsts.shape[0], len(self.scheme.outputs)), dtype=torch.float32)
        for depth, layer in enumerate(encoder.encoder.layer, 1):
            hidden = run_layer(layer, hidden, rows, mask)
            if depth == state_layer:
                middle = hidden
            if str(depth) in self.exits:
                early = self._scores(self.exits[str(depth)], hidden.index_select(0, firsts))
                scores = torch.where(going_on[:, None], early, scores)
                best = sum(early[:, columns].amax(dim=1) for columns in self.scheme.columns)
                going_on = going_on & (best < math.log(SURE))
                passed = passed + early * going_on[:, None]
                rows = rows_of(going_on, firsts, hidden.shape[0], mask)
        scores = torch.where(going_on[:, None], self._scores(self.head, hidden.index_select(0, firsts)), scores)
        return Reading(scores, middle.index_select(0, firsts), passed if self.training else None)

    def _scores(self, head: nn.Module, states: Tensor) -> Tensor:
        logits = head(states).float()
        return torch.cat([logits[:, columns].log_softmax(dim=1) for columns in self.scheme.columns], dim=1)


@torch.no_grad()
def watch_inputs(
    network: Network, modules: Iterable[nn.Module], windows: Iterable[Window], see: Callable[[nn.Module, Tensor], None]
) -> None:
    """Read `windows`, showing `see` what each of `modules` is given: one row a subword."""
    device = network.head.weight.device
    with ExitStack() as hooks:
        for module in modules:
            hooks.enter_context(module.register_forward_pre_hook(lambda m, inputs: see(m, inputs[0].flatten(0, -2))))
        for window in windows:
            network.eval()(*Batch.of([window], device))
