"""Files in, documents out. A format's library is imported only when a file of that format is met."""

from actum.read.folders import list_files
from actum.read.inputs import read
from actum.read.options import ReadOptions

__all__ = ["ReadOptions", "list_files", "read"]
