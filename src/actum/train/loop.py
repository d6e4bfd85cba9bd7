"""The training loop: schedule, early stopping, checkpoints and resume."""

import logging
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import TypeVar

import torch
from rich.console import Console
from rich.progress import track
from torch import Tensor, nn

from actum.errors import UsageError
from actum.files import replacing
from actum.train.samples import Sample, batches_of
from actum.train.settings import Settings

_CHECKPOINT_SECONDS = 300
_WARM_UP = 0.06
_NEW_LAYER_RATE = 1e-3
Item = TypeVar("Item")
log = logging.getLogger(__name__)


@dataclass
class _State:
    epoch: int = 0
    batch: int = 0
    best_score: float = -1.0
    best_epoch: int = 0

    def stalled(self, patience: int) -> bool:
        # A new head finds no span at all in its first steps, which is no reason to stop.
        return self.best_score > 0 and self.epoch - self.best_epoch >= patience


def progress(items: Iterable[Item], title: str, total: int) -> Iterable[Item]:
    console = Console(stderr=True)
    return track(items, title, total, console=console, disable=not console.is_terminal)


def training_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision() -> torch.autocast:
    """bfloat16 where the hardware has it; emulated, it is slower than float32."""
    device = training_device()
    native = torch.cuda.is_bf16_supported(False) if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


@dataclass(frozen=True, kw_only=True)
class Training:
    """One run. All that is random follows from the seed and the step, so a resumed run ends like an unbroken one."""

    model: nn.Module
    pretrained: nn.Module  # the part of `model` that learns slowly
    samples: Callable[[Random], Sequence[Sample]]  # one epoch's
    loss: Callable[[Sequence[Sample]], Tensor]
    score: Callable[[], float] | None  # on held-out data; higher is better
    settings: Settings
    checkpoint: Path
    fingerprint: str  # of the data and starting point, so that only the same run is resumed

    def run(self) -> None:
        """Train, and leave `model` with the weights of its best epoch (without a score, its last)."""
        settings = self.settings
        self.model.to(training_device())
        for module in self.model.modules():
            if isinstance(module, nn.Dropout):
                module.p = settings.dropout
        optimiser, state, best = self._optimiser(), _State(), None
        if self.checkpoint.exists():
            state, best = self._resume(optimiser)
        saved_at = time.monotonic()
        while state.epoch < settings.epochs and not state.stalled(settings.patience):
            random = Random(f"{settings.seed} {state.epoch}")
            batches = batches_of(self.samples(random), settings.batch_subwords, random)
            title, losses = f"Epoch {state.epoch + 1}/{settings.epochs}", []
            self.model.train()
            for batch in progress(batches[state.batch :], title, len(batches) - state.batch):
                torch.manual_seed(Random(f"{settings.seed} {state.epoch} {state.batch}").getrandbits(62))
                done = (state.epoch + (state.batch + 0.5) / len(batches)) / settings.epochs
                losses.append(self._step(batch, optimiser, min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))))
                state.batch += 1
                if time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
                    log.info("%s: checkpoint at batch %d of %d", title, state.batch, len(batches))
                    self._save(optimiser, state, best)
                    saved_at = time.monotonic()
            state.epoch, state.batch = state.epoch + 1, 0
            report = f"{title}: loss {sum(losses) / max(1, len(losses)):.4f}"
            if self.score:
                score = self.score()
                report += f", dev F1 {score:.1f}"
                if score > state.best_score or state.best_score == 0:
                    state.best_score, state.best_epoch = score, state.epoch
                    best = {name: value.to("cpu", copy=True) for name, value in self.model.state_dict().items()}
            log.info(report)
            self._save(optimiser, state, best)
        if best:
            log.info("Keeping epoch %d", state.best_epoch)
            self.model.load_state_dict(best)

    def _optimiser(self) -> torch.optim.AdamW:
        slow = set(self.pretrained.parameters())
        groups = [
            {"params": [p for p in self.model.parameters() if p.requires_grad and (p in slow) == is_slow], "peak": rate}
            for is_slow, rate in ((True, self.settings.learning_rate), (False, _NEW_LAYER_RATE))
        ]
        return torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    def _step(self, batch: Sequence[Sample], optimiser: torch.optim.Optimizer, pace: float) -> float:
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * pace
        with mixed_precision():
            loss = self.loss(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(self.model.parameters(), 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        return loss.item()

    @property
    def _identity(self) -> str:
        return f"{self.fingerprint} {self.settings}"

    def _save(self, optimiser: torch.optim.Optimizer, state: _State, best: dict[str, Tensor] | None) -> None:
        saved = {"model": self.model.state_dict(), "optimiser": optimiser.state_dict(), "best": best}
        with replacing(self.checkpoint) as draft:
            torch.save(saved | {"state": asdict(state), "identity": self._identity}, draft)

    def _resume(self, optimiser: torch.optim.Optimizer) -> tuple[_State, dict[str, Tensor] | None]:
        saved = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
        if saved["identity"] != self._identity:
            raise UsageError(
                f"{self.checkpoint} is from a run with other data or settings. "
                "Repeat that run's command to resume it, or delete the file to start afresh."
            )
        self.model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        state = _State(**saved["state"])
        log.info("Resuming epoch %d at batch %d", state.epoch + 1, state.batch)
        return state, saved["best"]
