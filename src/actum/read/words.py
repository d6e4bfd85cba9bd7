"""Characters as they were meant, not as they were typeset."""

import unicodedata


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\xad", ""))
