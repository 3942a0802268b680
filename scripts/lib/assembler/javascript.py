"""Turns the site's JavaScript sources into classic scripts."""

import json
from pathlib import Path

from bundling import BROWSERS, bundle_script


def to_json(value: object) -> str:
    """Compact JSON that is safe inside a script element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def script(path: Path, constant: str, value: object, target: str = BROWSERS) -> str:
    """The module at `path` as a script that leaks no name, and sees `value` as `constant`."""
    return f'(function({constant}){{"use strict";{bundle_script(path, target)}}})({to_json(value)});'
