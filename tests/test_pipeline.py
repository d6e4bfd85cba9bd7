from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from itertools import count, islice

import pytest
from command import EXAMPLES

import actum
from actum import Document, FailedInputsError, Pipeline

MINUTES = EXAMPLES / "conseil-municipal.pdf"


def test_paths_and_documents_mix_and_keep_their_order():
    given = Document(id="mine", text="Un acompte de 1 250,50 € est versé à la commune.")
    found = list(actum.extract([MINUTES, given, str(MINUTES)], only="values"))
    assert [document.id for document in found] == [str(MINUTES), "mine", str(MINUTES)]
    assert [span.value for span in found[1].spans] == [Decimal("1250.50")]


def test_readable_inputs_are_yielded_before_the_failures_are_raised(tmp_path):
    documents = actum.extract([tmp_path / "gone.pdf", MINUTES], only="values")
    assert next(documents).id == str(MINUTES)
    with pytest.raises(FailedInputsError) as raised:
        next(documents)
    assert [error.source for error in raised.value.errors] == [str(tmp_path / "gone.pdf")]


def test_on_error_takes_the_failures_instead(tmp_path):
    failures = []
    assert list(actum.extract(tmp_path / "gone.pdf", only="values", on_error=failures.append)) == []
    assert "no such file" in failures[0].cause


def test_an_endless_stream_is_read_lazily():
    endless = (Document(id=str(n), lang="fr", text="Le 3 mai 2020") for n in count())
    assert [document.id for document in islice(actum.extract(endless, only="values"), 2)] == ["0", "1"]


def test_threads_share_a_pipeline():
    pipeline, paths = Pipeline(), sorted(EXAMPLES.iterdir()) * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda path: next(pipeline.extract(path)), paths)) == list(pipeline.extract(paths))


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("fr", "PRÉSENTS : MM. SCHMITT, MULLER, WEBER. LE CONSEIL MUNICIPAL APPROUVE LE COMPTE."),
        ("de", "Der Rat nimmt den Bericht zur Kenntnis."),
        ("it", "Si affida il servizio alla ditta."),
        ("en", "The committee approved the minutes of the previous meeting."),
        ("es", "El ayuntamiento concede una subvención a la asociación de vecinos del barrio."),
    ],
)
def test_language_is_detected(lang, text):
    document = Pipeline(only="values")(text)
    assert document.lang == lang
    assert bool(document.warnings) == (lang in ("en", "es"))


def test_a_stated_language_wins():
    pipeline = Pipeline(only="values", lang="de")
    assert pipeline("Le conseil municipal approuve le compte.").lang == "de"
    assert pipeline(Document(id="a", lang="it", text="Der Rat")).lang == "it"
