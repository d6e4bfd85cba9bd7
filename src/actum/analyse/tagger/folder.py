"""The files of a model folder."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tokenizers import Tokenizer

from actum.analyse.models import TAGGER, check_format, damaged
from actum.analyse.tagger.subwords import Subwords
from actum.analyse.tagger.tags import Scheme, Slot
from actum.errors import UsageError

FORMAT = 1
TOKENIZER = "tokenizer.json"
GRAPH = "model.onnx"


@dataclass(frozen=True, kw_only=True)
class Codec:
    """All that stands between a text and the network: the tokenizer, the windows and the tags."""

    tokenizer: Tokenizer
    scheme: Scheme
    window: int
    margin: int

    def subwords(self) -> Subwords:
        return Subwords(self.tokenizer, window=self.window, margin=self.margin)

    def save(self, folder: Path) -> None:
        settings = {"format": FORMAT, "tiers": self.scheme.tiers, "window": self.window, "margin": self.margin}
        self.tokenizer.save(str(folder / TOKENIZER), pretty=False)
        (folder / TAGGER).write_text(json.dumps(settings, ensure_ascii=False) + "\n", "utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        for name in (TAGGER, TOKENIZER, GRAPH):
            if not (folder / name).is_file():
                raise UsageError(f"{folder} is no model: it has no {name}. Name a folder written by `actum train`.")
        try:
            settings = json.loads((folder / TAGGER).read_bytes())
            check_format(folder, settings["format"], FORMAT)
            return cls(
                tokenizer=Tokenizer.from_file(str(folder / TOKENIZER)),
                scheme=Scheme(tuple(tuple(Slot(*slot) for slot in tier) for tier in settings["tiers"])),
                window=settings["window"],
                margin=settings["margin"],
            )
        except UsageError:
            raise
        except Exception as error:  # tokenizers raises plain Exception
            raise damaged(folder, error) from error
