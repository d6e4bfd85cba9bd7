"""The reading process really crashes, hangs or swells here: the `soffice` that it starts makes it do so."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from sources import document

from actum import ReadOptions
from actum.read import read

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and a shell")

SCRIPT = """
import sys
from actum.read import read
print("started")
print(*(getattr(result, "text", result) for result in read(sys.argv[1:])))
"""


@pytest.fixture
def batch(tmp_path, monkeypatch):
    """Makes three files. On the second, `command` runs as a child of the reading process."""

    def make(command):
        program = tmp_path / "soffice"
        program.write_text(
            f"#!/bin/sh\necho $PPID $$ > {tmp_path}/.pids\nmv {tmp_path}/.pids {tmp_path}/pids\n{command}\n"
        )
        program.chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
        files = {"a.html": "<p>avant", "b.rtf": r"{\rtf1 texte}", "c.html": "<p>après"}
        for name, content in files.items():
            (tmp_path / name).write_text(content, encoding="utf-8")
        return [tmp_path / name for name in files]

    return make


def eventually(condition):
    for _ in range(1_200):
        if condition():
            return True
        time.sleep(0.05)
    return False


def are_gone(folder):
    def is_gone(pid):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
        return True

    return eventually(lambda: all(map(is_gone, (folder / "pids").read_text().split())))


def test_a_crash_costs_one_file(batch, tmp_path):
    before, error, after = read(batch("ulimit -c 0; kill -SEGV $PPID; exec sleep 600"))
    assert (before.text, after.text) == ("avant", "après")
    assert error.source.endswith("b.rtf")
    assert f"crashed on this file (signal {signal.SIGSEGV.value})" in error.cause
    assert are_gone(tmp_path)


@pytest.mark.parametrize("command", ["exec sleep 600", "kill -STOP $PPID"], ids=["waits", "frozen"])
def test_a_hang_costs_one_file(batch, tmp_path, command):
    first, second, third = batch(command)
    assert [found.text for found in read([first])] == ["avant"]
    (error,) = read([second], ReadOptions(stall_seconds=2))
    assert "hung" in error.cause
    assert are_gone(tmp_path)
    assert [found.text for found in read([third])] == ["après"]


def test_runaway_memory_costs_one_file(batch, tmp_path):
    files = batch(f"exec {sys.executable} -c \"import time; held = b'x' * 200_000_000; time.sleep(600)\"")
    (error,) = read(files[1:2], ReadOptions(max_memory_bytes=150_000_000))
    assert "more memory than the limit of 150 MB" in error.cause
    assert [found.text for found in read(files[2:])] == ["après"]


def test_a_script_without_a_main_guard_runs_once_among_stray_modules(batch, tmp_path):
    first, _, third = batch("")
    (tmp_path / "script.py").write_text(SCRIPT)
    (tmp_path / "selectolax.py").write_text("raise SystemExit('a file among the documents was run')")
    run = subprocess.run([sys.executable, "script.py", first, third], cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("started\navant après\n", "")


def test_threads_get_their_own_documents(tmp_path):
    def text(number):
        return document(tmp_path / f"{number}.html", f"<p>acte {number}").text

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(text, range(60))) == [f"acte {number}" for number in range(60)]


def test_a_forked_child_leaves_the_parents_process_alone(batch):
    script = """
import os, sys
from actum.read import read
texts = lambda: [result.text for result in read(sys.argv[1:])]
before = texts()
if not os.fork():
    sys.exit(texts() != before)
sys.exit(os.wait()[1] or texts() != before)
"""
    assert subprocess.run([sys.executable, "-c", script, *batch("")[::2]]).returncode == 0


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_an_interrupted_caller_leaves_no_process_and_no_copy_of_the_document(batch, tmp_path, name):
    files, temporary = batch("exec sleep 600"), tmp_path / "temporary"
    temporary.mkdir()
    # A test runner in the background passes on its own indifference to Ctrl-C.
    script = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n{SCRIPT}"
    environment = {**os.environ, "TMPDIR": str(temporary)}
    with subprocess.Popen([sys.executable, "-c", script, *files], env=environment, start_new_session=True) as caller:
        assert eventually((tmp_path / "pids").exists)
        assert list(temporary.rglob("document.doc"))
        os.killpg(caller.pid, getattr(signal, name))
    assert caller.returncode == -getattr(signal, name)
    assert are_gone(tmp_path)
    assert list(temporary.iterdir()) == []
