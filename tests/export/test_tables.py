import csv
import gc
import os
import shutil
import subprocess
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pytest
from arro3.io import read_parquet
from paying import act, pay, small_territory

from actum import Document, InputError, UsageError
from actum.export import SUFFIXES, workbook, write

FORMULAS = ("=1+1", "+1+1", "-1+1", "@SUM(1)", " =1+1", "{=1+1}", "<r><t>x</t></r>")


def written(folder, suffix, documents=None, **options):
    path = folder / f"out{suffix}"
    write(small_territory() if documents is None else documents, path, **options)
    return path


def csv_rows(path, delimiter=";"):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def sheets(path):
    def rows(header, *lines):
        return [dict(zip(header, line, strict=True)) for line in lines]

    return {sheet.title: rows(*sheet.values) for sheet in openpyxl.load_workbook(path)}


def pick(row, names):
    return [row[name] for name in names.split()]


def test_csv_has_each_payment_with_its_evidence_and_codes(tmp_path):
    path = written(tmp_path, ".csv")
    first, _, repeat, flagged, other, _ = csv_rows(path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbfrow;")
    assert pick(first, "recipient amount date file page") == ["SARL Dupont", "1200,50", "2023-03-28", "a.pdf", "2"]
    assert pick(first, "quote payer_codes") == ["SARL Dupont reçoit 1200.50.", "INSEE 06069, SIREN 210600698"]
    assert pick(first, "siret lot act payer_town_code") == ["'01234567800011", "'1-2", "'12/2023", "'06069"]
    assert pick(repeat, "recipient recipient_as_written counted repeats_row") == ["SARL Dupont", "DUPONT", "no", "1"]
    assert flagged["flags"] == "total_mismatch: The rows add up to 1.00, not 2.00."
    assert pick(other, "recipient_codes siret document_flags") == ["SIREN 012345678", "", "total_mismatch"]


def test_xlsx_is_typed_and_has_totals_and_checks(tmp_path):
    found = sheets(written(tmp_path, ".xlsx", failures=[InputError("e.pdf", "it is empty", "Try again")]))
    assert pick(found["Payments"][0], "amount date siret page") == [1200.5, datetime(2023, 3, 28), "01234567800011", 2]
    assert pick(found["Payments"][3], "date year") == ["2024-03", 2024]
    assert [pick(row, "recipient total currency payments") for row in found["Totals by recipient"]] == [
        ["SARL Dupont", 7, "CHF", 1],
        ["SARL Dupont", 1500.5, "EUR", 2],
        ["Tennis Club", 170, "EUR", 2],
    ]
    assert [pick(row, "file code") for row in found["Checks"]] == [["e.pdf", "not_read"], ["d.pdf", "total_mismatch"]]


def test_what_excel_cannot_hold_is_never_cut_silently(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 2)
    document = act("a", pay("Alfa", purpose="𝄞" * 20_000), pay("Alfa", "12345678901234567.89"), "Alfa", lang="it")
    found = sheets(written(tmp_path, ".xlsx", [replace(document, date="1850-01-02")]))
    long, large, last = found["Payments"] + found["Payments 2"]
    assert long["purpose"].endswith("too long for Excel]")
    assert len(long["purpose"].encode("utf-16-le")) <= 2 * 32_767
    assert (large["amount"], last["row"], last["date"]) == ("12345678901234567.89", 3, "1850-01-02")
    assert [row["code"] for row in found["Checks"]] == ["cell_cut", "sheet_full"]


@pytest.mark.skipif(not shutil.which("localc"), reason="needs LibreOffice Calc")
@pytest.mark.parametrize(
    ("suffix", "reading"),
    [(".xlsx", []), (".csv", ["--infilter=CSV:59,34,76,1,,1036,false,true"])],
    ids=["xlsx", "csv in French"],
)
def test_a_spreadsheet_reads_numbers_as_numbers_and_text_as_text(suffix, reading, tmp_path):
    hostile = act("z", *(pay("Alfa", "-5", purpose=text) for text in FORMULAS))
    path = written(tmp_path, suffix, [*small_territory(), hostile])
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *reading, "--convert-to", "xlsx", "--outdir", tmp_path / "read", path]
    subprocess.run(command, check=True, capture_output=True)
    rows = next(iter(sheets(tmp_path / "read/out.xlsx").values()))
    assert pick(rows[0], "amount date quote") == [1200.5, datetime(2023, 3, 28), "SARL Dupont reçoit 1200.50."]
    assert [text.lstrip("'") for text in pick(rows[0], "siret lot act")] == ["01234567800011", "1-2", "12/2023"]
    assert [(row["amount"], row["purpose"].strip("' ")) for row in rows[6:]] == [(-5, f.strip()) for f in FORMULAS]
    cells = (cell for row in openpyxl.load_workbook(tmp_path / "read/out.xlsx").active for cell in row)
    assert "f" not in {cell.data_type for cell in cells}


def test_parquet_keeps_types_and_every_decimal(tmp_path):
    path = written(tmp_path, ".parquet", [*small_territory(), act("z", pay("Alfa", "0.125"), pay("Alfa", None))])
    table = read_parquet(path).read_all()
    assert table["amount"].to_pylist() == [*map(Decimal, ("1200.5", "80", "1200.5", "90", "300", "7", "0.125")), None]
    assert table["date"].to_pylist()[2:4] == [date(2023, 3, 1), None]
    assert table["counted"].to_pylist()[:3] == [True, True, False]
    assert table["siret"].to_pylist()[0] == "01234567800011"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_odd_characters_and_empty_runs_are_written(suffix, tmp_path):
    odd = 'A\x00\x0c\ufffe"<&>;\n' + os.fsdecode(b"\xff")
    document = act(
        odd, pay(odd, purpose=odd, recipient_place=odd), pay("…", "0"), issuer=odd, lang="it", date="--03-28"
    )
    sizes = [written(tmp_path, suffix, documents).stat().st_size for documents in ([], [document])]
    assert sizes[0] < sizes[1]


@pytest.mark.parametrize("suffix", [".csv", ".html"])
def test_documents_are_let_go(suffix, tmp_path):
    def documents():
        for number in range(12):
            yield act(f"streamed {number}", "Alfa", lang="it")
        gc.collect()
        held.extend(o for o in gc.get_objects() if isinstance(o, Document) and o.id.startswith("streamed"))

    held = []
    written(tmp_path, suffix, documents())
    assert len(held) <= 2


def test_a_register_is_never_ignored_or_overwritten(tmp_path):
    (register := tmp_path / "out.csv").write_text("code;name\n1;Alfa\n")
    for suffix, message in ((".csv", "would be lost"), (".jsonl", "no codes from a register")):
        with pytest.raises(UsageError, match=message):
            written(tmp_path, suffix, registers=[register])
