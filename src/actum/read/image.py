"""PNG, JPEG and TIFF: each picture is a page, read by OCR."""

import io
import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
from PIL import ExifTags, Image, ImageOps, TiffImagePlugin

from actum.document import Document
from actum.errors import InputError
from actum.read.layout import Sheet, lay_out
from actum.read.limits import over_limit
from actum.read.ocr.engines import naming_engine_errors
from actum.read.ocr.picture import MAX_SIDE, read_picture
from actum.read.options import ReadOptions

# `max_pixels` takes the place of Pillow's own limit. This module is loaded in the reading process only.
Image.MAX_IMAGE_PIXELS = None

_DAMAGE = (OSError, ValueError, SyntaxError, TypeError, EOFError, KeyError)
_REMEDY = "Download or scan it again"
_A4_HEIGHT = 842
_THUMBNAIL_OR_MASK = 0b101


def read_image(data: bytes, id: str, options: ReadOptions, on_page: Callable[[int, int], None]) -> Document:
    try:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "TIFF"))
    except _DAMAGE as error:
        raise InputError(id, "the image is damaged, cut short, or of a kind that is not read", _REMEDY) from error
    frames = _frames(image, id, options)

    def sheets() -> Iterator[Sheet]:
        errors = []
        for number, frame in enumerate(frames, 1):
            sheet = _read_frame(image, frame, number, options)
            errors.append(sheet.error)
            yield sheet
            on_page(number, len(frames))
        if all(errors):
            raise InputError(id, str(errors[0]), _REMEDY)

    with naming_engine_errors(id):
        return lay_out(sheets(), id)


def _frames(image: Image.Image, id: str, options: ReadOptions) -> list[int]:
    """Which frames are pages, from their headers alone. Further frames of a JPEG or PNG are previews or animation."""
    frames: list[int] = []
    for frame in range(2 * options.max_pages + 2 if image.format == "TIFF" else 1):
        try:
            image.seek(frame)
        except EOFError:
            break
        except _DAMAGE:
            return [*frames, frame]  # It will be listed as a failed page.
        if image.width * image.height > options.max_pixels:
            raise over_limit(id, "the image has more pixels than", "max_pixels", options, "Reduce it")
        is_tiff = isinstance(image, TiffImagePlugin.TiffImageFile)
        if not (frame and is_tiff and image.getexif().get(ExifTags.Base.NewSubfileType, 0) & _THUMBNAIL_OR_MASK):
            frames.append(frame)
        if len(frames) > options.max_pages or frame > 2 * options.max_pages:
            raise over_limit(id, "the file has more pages than", "max_pages", options)
    return frames


def _read_frame(image: Image.Image, frame: int, number: int, options: ReadOptions) -> Sheet:
    page = Sheet(number=number, width=_A4_HEIGHT / math.sqrt(2), height=_A4_HEIGHT)
    try:
        image.seek(frame)
        across, down = _resolution(image)
        grey = _grey(ImageOps.exif_transpose(image))
    except _DAMAGE as error:
        return replace(page, error=f"the image is damaged or cut short ({error})")
    width, height = grey.width / across, grey.height / down
    # Cameras and screens state 72 or 96 dots an inch whatever they show.
    points = 72 if max(across, down) > 96 else _A4_HEIGHT / max(width, height)
    # A fax has half as many dots down as across.
    dots = min(max(across, down), MAX_SIDE / max(width, height))
    grey = grey.resize((max(1, round(width * dots)), max(1, round(height * dots))))
    return read_picture(np.asarray(grey), replace(page, width=width * points, height=height * points), options)


def _resolution(image: Image.Image) -> tuple[float, float]:
    """Dots an inch, across and down as displayed."""
    across, down = map(float, image.info.get("dpi", (1, 1)))
    if not (0 < across < 10_000 and across / 4 <= down <= across * 4):
        return 1, 1
    return (down, across) if image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8) else (across, down)


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        # Pillow's conversion would clip at 255, and scanners often use only some of the 16 bits.
        values = np.nan_to_num(np.asarray(image, np.float32), copy=False)
        return Image.fromarray((values.clip(0) * (255 / max(float(values.max()), 1e-9))).astype(np.uint8))
    if image.has_transparency_data:
        shade, alpha = image.convert("RGBA").convert("LA").split()
        return Image.composite(shade, Image.new("L", image.size, 255), alpha)
    return image.getchannel("L") if image.mode == "LAB" else image.convert("L")
