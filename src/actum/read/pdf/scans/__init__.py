"""OCR for the pages of a PDF that need it."""

from actum.read.pdf.scans.decide import read_if_scanned

__all__ = ["read_if_scanned"]
