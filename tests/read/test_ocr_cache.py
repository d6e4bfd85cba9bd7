import os
import stat
import subprocess
import sys

import numpy as np
import pytest
from scanning import WORDS, pdf, picture, scanned, text

from actum.read import ReadOptions
from actum.read.layout import Sheet
from actum.read.ocr import cache
from actum.read.ocr.picture import read_picture

GREY = np.asarray(scanned(text(["Le conseil municipal"])))
PAGE = Sheet(number=3, width=320, height=220)

# As the reading process does it, with every use of a socket made an error.
READ = """
import sys
def forbid(event, arguments):
    assert not event.startswith("socket."), event
sys.addaudithook(forbid)
from actum.read.options import ReadOptions
from actum.read.pdf import read_pdf
document = read_pdf(sys.stdin.buffer.read(), "a.pdf", ReadOptions(), lambda done, total: None)
print(len(document.text.split()), *sorted({"cv2", "onnxruntime", "rapidocr"} & set(sys.modules)))
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"


def read(**options):
    sheet = read_picture(GREY, PAGE, ReadOptions(**options))
    assert [word.text for word in sheet.words] == ["Le", "conseil", "municipal"]
    return sheet


@pytest.mark.usefixtures("folder")
def test_only_the_first_reading_of_a_scan_loads_the_engine_and_it_is_silent():
    def run(data):
        result = subprocess.run([sys.executable, "-c", READ], input=data, capture_output=True)
        assert result.stderr == b""
        return result.stdout.decode().split()

    scan, count = pdf(picture(scanned(text()))), str(len(WORDS))
    assert run(pdf(text())) == [count]
    assert run(scan) == [count, "cv2", "onnxruntime"]
    assert run(scan) == [count]


def test_a_cached_page_is_the_same_and_private(folder):
    assert read() == read()
    (entry,) = folder.iterdir()
    if os.name == "posix":
        assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, entry)] == [0o700, 0o600]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:40] + b"??" + data[42:]]
)
def test_a_damaged_entry_is_read_again_and_replaced(folder, damage):
    first = read()
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.load(entry.name.partition(".")[0]) is None
    assert read() == first
    assert cache.load(entry.name.partition(".")[0])


def test_a_folder_that_cannot_be_made_fails_nothing(folder):
    folder.write_text("in the way")
    read()
    assert folder.read_text() == "in the way"


def test_the_cache_can_be_turned_off(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv(cache.VARIABLE, "off")
    read()
    assert list(tmp_path.iterdir()) == []


def test_the_option_keeps_a_page_out_of_the_cache(folder):
    read(ocr_cache=False)
    assert not folder.exists()


def test_the_key_tells_pictures_and_engines_apart():
    spotted = GREY.copy()
    spotted[0, 0] = 0
    cases = [(GREY, "a 1"), (GREY, "a 2"), (spotted, "a 1"), (GREY.reshape(GREY.shape[::-1]), "a 1")]
    assert len({cache.key_of(*case) for case in cases}) == len(cases)
