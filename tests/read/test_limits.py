"""Each limit, with input that would not fit in the memory that the test allows."""

import json
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest
from sources import document, docx, refusal, results, signed, word_paragraph, zipped

from actum import Document, InputError

MEGABYTE = 1_000_000

# Memory is capped for the caller, and the reading process inherits the cap.
CAPPED = """
import json, os, resource, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # It reserves memory for each core.
resource.setrlimit(resource.RLIMIT_DATA, (400_000_000, 400_000_000))
from actum.read import read
print(json.dumps([getattr(result, "cause", "read") for result in read(sys.argv[1:])]))
"""


def bomb(members, megabytes, *, declared=None, start=b"", copies=1):
    """A ZIP whose last member unpacks to `start` and then spaces. Its `copies` in the directory share the data."""
    packer = zlib.compressobj(wbits=-15)
    opening = packer.compress(start) + packer.flush(zlib.Z_FULL_FLUSH)
    piece = packer.compress(b" " * MEGABYTE) + packer.flush(zlib.Z_FULL_FLUSH)
    *others, last = members
    content = {**dict.fromkeys(others, "<a/>"), last: opening + piece * megabytes + packer.flush()}
    packed = bytearray(zipped(content, zipfile.ZIP_STORED))
    entry, end = packed.rindex(b"PK\x01\x02"), packed.rindex(b"PK\x05\x06")
    struct.pack_into("<H", packed, entry + 10, zipfile.ZIP_DEFLATED)
    struct.pack_into("<I", packed, entry + 24, declared or len(start) + megabytes * MEGABYTE)
    (directory_size,) = struct.unpack_from("<I", packed, end + 12)
    struct.pack_into("<I", packed, end + 12, directory_size + (copies - 1) * (end - entry))
    return packed[:entry] + packed[entry:end] * copies + packed[end:]


def laughs():
    entities = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 11))
    return f'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e0 "ha">{entities}]><a>&e10;</a>'.encode()


def nested(depth):
    return zipped({"inner": nested(depth - 1)}) if depth else b"texte"


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_DATA and sparse files")
def test_the_default_limits_refuse_what_would_not_fit_and_the_batch_goes_on(tmp_path):
    words = b"Le conseil approuve. " * 1_000
    sparse = {
        "large.pdf": (b"%PDF-1.4\n", 501, "limit of 500 MB"),
        "large.txt": (words, 450, "limit of 50 MB"),
        "large.html": (b"<html>" + words, 450, "limit of 50 MB"),
        "line.jsonl": (b'{"text": "' + words, 450, "line 1 is longer than the limit of 50 MB"),
        "array.json": (b'[{"text": "' + words, 450, "limit of 50 MB"),
        "allowed.pdf": (b"%PDF-1.4\n", 450, "not enough memory"),
    }
    packed = {
        "total.zip": (bomb(["a.txt"], 2_100), "unpacks to more than the limit of 2,000 MB"),
        "ratio.zip": (bomb(["a.txt"], 450), "times its size, past the limit of 200"),
        "overlapping.zip": (bomb(["a.txt"], 10, copies=1_000), "unpacks to more than"),
        "understated.zip": (bomb(["a.txt"], 900, declared=100_000), "damaged"),
        "members.zip": (bomb(["a.txt"], 0, copies=20_001), "more files than the limit of 20,000"),
        "directory.zip": (bomb(["a.txt"], 0, copies=900_000), "more files than the limit of 20,000"),
        "bomb.docx": (bomb(["[Content_Types].xml", "word/document.xml"], 900, start=b"<a>"), "limit of 50 MB"),
        "nested.zip": (nested(6), "nested deeper than the limit of 5"),
        "laughs.xml": (laughs(), "entity"),
        "fine.zip": (nested(5), "read"),
    }
    for name, (start, megabytes, _) in sparse.items():
        with (tmp_path / name).open("wb") as file:
            file.write(start)
            file.truncate(megabytes * MEGABYTE)
    for name, (content, _) in packed.items():
        (tmp_path / name).write_bytes(content)
    expected = {name: case[-1] for name, case in (sparse | packed).items()}
    run = subprocess.run([sys.executable, "-c", CAPPED, *expected], cwd=tmp_path, capture_output=True, text=True)
    assert run.stderr == ""
    causes = dict(zip(expected, json.loads(run.stdout), strict=True))
    assert {name: cause for name, cause in causes.items() if expected[name] not in cause} == {}


@pytest.mark.parametrize(
    ("option", "limit", "content"),
    [
        ("max_text_bytes", 9, b"123456789"),
        ("max_text_bytes", 13, b'{"text": "a"}\n'),
        ("max_file_bytes", len(packed := docx(word_paragraph("texte"))), packed),
        ("max_archive_bytes", 5, zipped({"a.txt": "texte"})),
        ("max_archive_members", 2, nested(2)),
        ("max_nesting", 3, signed(zipped({"a.p7m": signed(b"texte")}))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_input_at_a_limit_is_read_and_past_it_the_option_is_named(tmp_path, option, limit, content):
    assert document(tmp_path / "a", content, **{option: limit}).text
    assert f"ReadOptions.{option}" in refusal(tmp_path / "a", content, **{option: limit - 1})


def test_nested_archives_share_one_allowance(tmp_path):
    inner = zipped({"a.txt": "mot " * 1_000})
    found = results(tmp_path / "a.zip", zipped({"1.zip": inner, "2.zip": inner}), max_archive_bytes=6_000)
    assert [type(result) for result in found] == [Document, InputError]


def test_deep_markup_is_read_or_refused_and_never_cut(tmp_path):
    assert document(tmp_path / "a.html", "<span>" * 3_000 + "fin").text == "fin"
    assert "nested too deeply" in refusal(tmp_path / "a.html", "<span>" * 30_000 + "fin")
    assert "nested too deeply" in refusal(tmp_path / "a.xml", "<a>" * 300 + "fin" + "</a>" * 300)
