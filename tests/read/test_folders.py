import os
import threading

import pytest
from sources import zipped

from actum import Document, InputError
from actum.export import write
from actum.read import list_files, read

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("Le conseil approuve.")


def test_ids_are_the_paths_as_given_in_a_fixed_order(tmp_path, monkeypatch):
    fill(tmp_path, "acts/b.txt", "acts/a/z.txt", "first.txt")
    monkeypatch.chdir(tmp_path)
    expected = ["./first.txt", os.path.join("acts", "a", "z.txt"), os.path.join("acts", "b.txt")]  # noqa: PTH118
    assert [found.id for found in read(["./first.txt", "acts"])] == expected
    assert list_files("acts") == expected[1:]


def test_system_litter_is_left_out_unless_it_is_named(tmp_path):
    litter = [".DS_Store", "._a.txt", ".~lock.a.odt#", "~$a.docx", "~WRL0001.tmp", "Thumbs.db", "desktop.ini"]
    fill(tmp_path, "a.txt", "~draft.txt", *litter, "__MACOSX/a.txt", ".git/HEAD", "$RECYCLE.BIN/old.txt")
    assert list_files([tmp_path]) == [str(tmp_path / "a.txt"), str(tmp_path / "~draft.txt")]
    assert [found.text for found in read([tmp_path / ".git" / "HEAD"])] == ["Le conseil approuve."]


def test_earlier_results_in_a_folder_are_not_read_again(tmp_path):
    fill(tmp_path, "a.txt")
    (tmp_path / "page.html").write_text("<title>Rapport</title><p>Le maire signe.")
    (tmp_path / "labelled.jsonl").write_text('{"id": "own", "text": "Vu le code.", "spans": []}\n')
    before = list(read([tmp_path]))
    assert len(before) == 3
    write(before, tmp_path / "facts.jsonl")
    write(before, tmp_path / "report.html")
    assert list(read([tmp_path])) == before
    assert [found.text for found in read([tmp_path / "facts.jsonl"])] == [found.text for found in before]


def test_a_missing_path_and_an_empty_folder_are_named_and_the_rest_is_read(tmp_path):
    fill(tmp_path, "empty/.keep", "a.txt")
    missing, empty, found = read([tmp_path / "missing", tmp_path / "empty", tmp_path / "a.txt"])
    assert (missing.source, missing.cause) == (str(tmp_path / "missing"), "there is no such file or folder")
    assert empty.cause == "the folder holds no documents"
    assert isinstance(found, Document)


@posix_only
def test_links_that_loop_or_lead_nowhere_and_pipes_without_a_writer_do_not_stop_a_folder(tmp_path):
    fill(tmp_path, "a.txt")
    (tmp_path / "back").symlink_to(tmp_path)
    (tmp_path / "broken").symlink_to(tmp_path / "gone")
    os.mkfifo(tmp_path / "pipe")
    assert [type(found) for found in read([tmp_path])] == [Document, InputError, InputError]


@pytest.mark.skipif(not os.path.isdir("/dev/fd"), reason="needs /dev/fd")  # noqa: PTH112
def test_an_archive_is_read_from_a_pipe():
    source, sink = os.pipe()
    with os.fdopen(source, "rb"), os.fdopen(sink, "wb") as writer:
        threading.Thread(target=lambda: (writer.write(zipped({"a.txt": "Vu le code."})), writer.close())).start()
        assert [found.text for found in read([f"/dev/fd/{source}"])] == ["Vu le code."]


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="only Linux takes any bytes as a name")
def test_a_name_that_is_not_utf8_gives_an_id_that_can_be_written(tmp_path):
    fill(tmp_path, os.fsdecode(b"s\xe9ance.txt"))
    (found,) = read([tmp_path])
    assert found.id.encode().endswith(b"s\\xe9ance.txt")
