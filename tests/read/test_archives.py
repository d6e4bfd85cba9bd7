import base64
import zipfile

import pytest
from cryptography.hazmat.primitives.serialization import Encoding, pkcs7
from sources import document, docx, refusal, results, signed, signer, word_paragraph, zipped

TEXT = "Il Comune affida il servizio."


def test_members_are_read_in_order_through_archives_and_envelopes(tmp_path):
    inner = zipped({"c.docx": docx(word_paragraph("tre"))})
    members = {
        "atti/": "",
        "atti/b.txt": "uno",
        "a.txt.p7m": signed(b"due"),
        "inner.zip": inner,
        "__MACOSX/atti/._b.txt": "litter",
        "records.jsonl": '{"id": "r1", "text": "quattro"}',
    }
    path = tmp_path / "all.zip"
    assert [(found.id, found.text) for found in results(path, zipped(members))] == [
        (f"{path}/atti/b.txt", "uno"),
        (f"{path}/a.txt.p7m", "due"),
        (f"{path}/inner.zip/c.docx", "tre"),
        ("r1", "quattro"),
    ]


def test_a_damaged_member_costs_only_itself(tmp_path):
    packed = zipped({"a.txt": "prima", "b.txt": "dopo"}, zipfile.ZIP_STORED).replace(b"prima", b"prime")
    damaged, found = results(tmp_path / "a.zip", packed)
    assert damaged.source.endswith("a.zip/a.txt")
    assert "damaged" in damaged.cause
    assert found.text == "dopo"


def test_an_encrypted_member_is_named(tmp_path):
    packed = bytearray(zipped({"a.txt": TEXT}))
    packed[packed.index(b"PK\x01\x02") + 8] |= 1
    assert "encrypted" in refusal(tmp_path / "a.zip", bytes(packed))


def test_a_method_that_cannot_be_bounded_is_refused(tmp_path):
    assert "other than deflate" in refusal(tmp_path / "a.zip", zipped({"a.txt": TEXT}, zipfile.ZIP_BZIP2))


def test_an_archive_without_files_is_refused(tmp_path):
    assert "holds no files" in refusal(tmp_path / "a.zip", zipped({}))


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_in_an_unstated_encoding_keep_their_accents(tmp_path, encoding):
    name = "città.txt".encode(encoding)
    packed = zipped({"x" * len(name): TEXT}).replace(b"x" * len(name), name)
    assert document(tmp_path / "a.zip", packed).id.endswith("a.zip/città.txt")


def test_member_paths_and_links_reach_nothing_outside(tmp_path, monkeypatch):
    secret, folder = tmp_path / "secret.txt", tmp_path / "work"
    secret.write_text("confidential")
    folder.mkdir()
    monkeypatch.chdir(folder)
    link = zipfile.ZipInfo("link.txt")
    link.external_attr = 0o120777 << 16
    members = {"../secret.txt": "one", str(secret): "two", "../new.txt": "three", link: "../secret.txt"}
    found = results(folder / "a.zip", zipped(members))
    assert [member.text for member in found] == ["one", "two", "three", "../secret.txt"]
    assert secret.read_text() == "confidential"
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a.zip", "secret.txt", "work"]


def _streamed(content):
    """BER as signing tools write it on the fly: no lengths, and the content in pieces."""

    def unsized(tag, *parts):
        return bytes([tag, 0x80]) + b"".join(parts) + b"\0\0"

    data, signed_data = (bytes.fromhex(f"06092a864886f70d0107{kind}") for kind in ("01", "02"))
    pieces = (bytes([4, len(piece)]) + piece for piece in (content[:9], content[9:]))
    inner = unsized(0x30, data, unsized(0xA0, unsized(0x24, *pieces)))
    return unsized(0x30, signed_data, unsized(0xA0, unsized(0x30, b"\x02\x01\x01\x31\x00", inner, b"\x31\x00")))


ENVELOPES = {
    "DER": signed,
    "BER": _streamed,
    "PEM": lambda content: signed(content, encoding=Encoding.PEM),
    "base64": lambda content: base64.b64encode(signed(content)),
    "base64 in lines": lambda content: base64.encodebytes(signed(content)).replace(b"\n", b"\r\n"),
    "nested": lambda content: signed(base64.encodebytes(signed(signed(content)))),
}


@pytest.mark.parametrize("form", ENVELOPES)
def test_an_envelope_gives_its_content_under_its_own_id_and_says_once_that_it_is_unverified(tmp_path, form):
    found = document(tmp_path / "atto.txt.p7m", ENVELOPES[form](TEXT.encode()))
    assert (found.id, found.text) == (str(tmp_path / "atto.txt.p7m"), TEXT)
    assert ["not verified" in warning for warning in found.warnings] == [True]


def test_every_member_of_a_signed_archive_is_unverified(tmp_path):
    found = results(tmp_path / "a.zip.p7m", signed(zipped({"a.txt": "uno", "b.txt": "due"})))
    assert [(member.text, len(member.warnings)) for member in found] == [("uno", 1), ("due", 1)]


def test_a_detached_signature_is_refused(tmp_path):
    assert "detached" in refusal(tmp_path / "a.p7s", signed(b"text", pkcs7.PKCS7Options.DetachedSignature))


def test_an_encrypted_envelope_is_refused(tmp_path):
    sealed = pkcs7.PKCS7EnvelopeBuilder().set_data(b"text").add_recipient(signer()[0]).encrypt(Encoding.DER, [])
    assert "encrypted" in refusal(tmp_path / "a.p7m", sealed)
