"""Write the numbers that a format only describes: those of list items, and raised ones."""

from string import ascii_lowercase

BULLET = "•"

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_ROMAN = {
    1000: "m",
    900: "cm",
    500: "d",
    400: "cd",
    100: "c",
    90: "xc",
    50: "l",
    40: "xl",
    10: "x",
    9: "ix",
    5: "v",
    4: "iv",
    1: "i",
}


def numeral(number: int, style: str) -> str:
    """`style` is how the first item reads, as in HTML and ODF: `1`, `01`, `a`, `A`, `i`, `I`, or empty."""
    if not style:
        return ""
    if style.lower() == "a" and 0 < number < 1000:
        repeats, letter = divmod(number - 1, 26)
        written = ascii_lowercase[letter] * (repeats + 1)
    elif style.lower() == "i" and 0 < number < 4000:
        written = ""
        for value, letters in _ROMAN.items():
            repeats, number = divmod(number, value)
            written += letters * repeats
    else:
        written = f"{number:02}" if style == "01" else str(number)
    return written.upper() if style.isupper() else written


def raised(text: str) -> str:
    """Keeps a note's mark from becoming one more digit of the amount before it."""
    return text.translate(_RAISED)
