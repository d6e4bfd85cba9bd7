"""Run the `actum` command as a user does."""

import json
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"
ACTUM = [sys.executable, "-m", "actum"]


def actum(*arguments, **options):
    return subprocess.run([*ACTUM, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)


def records(lines):
    return [json.loads(line) for line in lines.splitlines()]
