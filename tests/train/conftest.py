import itertools
from random import Random

import pytest
from labelling import marked
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from transformers import AutoConfig, AutoModel, PreTrainedTokenizerFast, set_seed

ACTORS = ["Behörde", "Gemeinde", "Kammer", "Stelle"]
PAPERS = ["Antrag", "Nachweis", "Bescheid", "Ausweis"]


@pytest.fixture(scope="session")
def norms():
    """Sentences with a label set of their own, in which spans nest."""
    sources = [
        f"Die [Actor {actor}] prüft den [Paper {first}]{condition}."
        for actor, first, second in itertools.product(ACTORS, PAPERS, PAPERS)
        for condition in ("", f", [Condition wenn der [Paper {second}] vorliegt]")
    ]
    Random(0).shuffle(sources)
    return [marked(source, id=str(number), lang="de") for number, source in enumerate(sources)]


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """Saves an untrained encoder as a hub model is saved."""

    def save(kind="bert", **config):
        letters = [chr(code) for code in range(33, 2500) if chr(code).isprintable()]
        pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *letters, *(f"##{c}" for c in letters[:250]), *ACTORS, *PAPERS]
        pieces += ["Die", "prüft", "den", "wenn", "der", "vorliegt"]
        tokenizer = Tokenizer(models.WordPiece({piece: n for n, piece in enumerate(pieces)}, unk_token="[UNK]"))
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
        tokenizer.add_special_tokens(pieces[:4])
        sizes = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 4, "intermediate_size": 64}
        folder = tmp_path_factory.mktemp(kind)
        set_seed(0)
        config = AutoConfig.for_model(kind, vocab_size=len(pieces), pad_token_id=0, **sizes, **config)
        AutoModel.from_config(config).save_pretrained(folder)
        PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
        return str(folder)

    return save
