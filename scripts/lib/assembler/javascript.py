"""Turns the site's JavaScript sources into classic scripts."""

import json
import os
import re
import subprocess
from pathlib import Path

IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)


def to_json(value: object) -> str:
    """Compact JSON that is safe inside a script element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def join_modules(path: Path) -> str:
    """A module with its imports written out in place. They share one scope, so their names must differ."""
    source = re.sub(r"^export ", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return IMPORT.sub(lambda line: join_modules(path.parent / line[1]), source)


def minify(source: str) -> str:
    """Uses the terser that comes with Emscripten, which adds no syntax newer than it was given."""
    terser = Path(os.environ["SUDOKU_EMSCRIPTEN"], "node_modules/terser/bin/terser")
    command = ["node", str(terser), "--compress", "--mangle", "--toplevel"]
    return subprocess.run(command, input=source, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.strip()


def script(path: Path, constant: str, value: object) -> str:
    """The module at `path` as a script that leaks no name, and sees `value` as `constant`."""
    return f'(function({constant}){{"use strict";{minify(join_modules(path))}}})({to_json(value)});'
