"""Word 97-2003 and RTF, converted by LibreOffice."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from actum.document import Document
from actum.errors import InputError
from actum.read.office.odt import read_odt
from actum.read.options import ReadOptions

# A fresh profile that runs no macro and follows no link to another file or address.
_SETTINGS = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="DisableMacrosExecution"><value>true</value></prop>
<prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop>
</item>
</oor:items>
"""


def read_doc(data: bytes, id: str, options: ReadOptions) -> Document:
    is_rtf = data.startswith(b"{")
    if not is_rtf:
        _check_container(data, id)
    program = find_libreoffice()
    if program is None:
        remedy = "Install it and put soffice on the PATH, or save the file as DOCX or PDF"
        raise InputError(id, "reading .doc and RTF files needs LibreOffice, which is not installed", remedy)
    with tempfile.TemporaryDirectory(prefix="actum-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        source, profile = folder / "document.doc", folder / "profile"
        source.write_bytes(data)
        (profile / "user").mkdir(parents=True)
        (profile / "user" / "registrymodifications.xcu").write_text(_SETTINGS, encoding="utf-8")
        # Without a named filter, LibreOffice would read a damaged file as plain text.
        arguments = [f"--infilter={'Rich Text Format' if is_rtf else 'MS Word 97'}", "--convert-to", "odt"]
        command = [program, f"-env:UserInstallation={profile.as_uri()}", "--headless", "--norestore", *arguments]
        subprocess.run([*command, "--outdir", name, str(source)], capture_output=True, check=False)
        converted = source.with_suffix(".odt")
        if not converted.exists():
            cause = "LibreOffice cannot open the file: it is encrypted, cut short or damaged, or Writer is missing"
            raise InputError(id, cause, "Open it in a word processor and save it as DOCX or PDF")
        return read_odt(converted.read_bytes(), id, options)


def find_libreoffice() -> str | None:
    """Its installers for macOS and Windows leave the PATH alone."""
    windows = Path(os.environ.get("PROGRAMFILES", "C:/Program Files"), "LibreOffice", "program", "soffice.exe")
    candidates = ("soffice", "libreoffice", "/Applications/LibreOffice.app/Contents/MacOS/soffice", str(windows))
    return next(filter(None, map(shutil.which, candidates)), None)


def _check_container(data: bytes, id: str) -> None:
    """Excel, Outlook and encrypted DOCX files share Word's container, which names its streams in UTF-16."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(id, "the document is encrypted", "Save it again without a password")
    if "WordDocument".encode("utf-16-le") not in data:
        cause = "the file is an old Office file with no Word document in it, or is cut short"
        raise InputError(id, cause, "Export it as PDF, or download it again")
