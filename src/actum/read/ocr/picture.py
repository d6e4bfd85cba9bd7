"""From a picture to a sheet in points, through the cache."""

from dataclasses import replace

from actum.read.layout.sheet import Rule, Sheet
from actum.read.ocr import cache
from actum.read.ocr.arrays import Pixels
from actum.read.ocr.engines import engine_version
from actum.read.options import ReadOptions

# Callers reduce a larger picture to this many pixels a side: A2 at 300 dots an inch.
MAX_SIDE = 7000


def read_picture(grey: Pixels, page: Sheet, options: ReadOptions) -> Sheet:
    """What `grey` shows, on a sheet with the number and size of `page`."""
    key = cache.key_of(grey, engine_version(options.ocr))
    seen = cache.load(key) if options.ocr_cache else None
    if seen is None:
        from actum.read.ocr.scan import scan

        seen = scan(grey, options.ocr)
        if options.ocr_cache:
            cache.store(key, seen)
    x, y = page.width / seen.width, page.height / seen.height
    words = (w._replace(left=w.left * x, top=w.top * y, right=w.right * x, bottom=w.bottom * y) for w in seen.words)
    rules = (Rule(rule.x0 * x, rule.y0 * y, rule.x1 * x, rule.y1 * y) for rule in seen.rules)
    return replace(seen, number=page.number, width=page.width, height=page.height, words=(*words,), rules=(*rules,))
