"""PDF, through PDFium."""

from actum.read.pdf.reader import read_pdf

__all__ = ["read_pdf"]
