"""Each layer includes only itself and earlier layers, and only browser/ sees Emscripten."""

import re
import unittest
from pathlib import Path

from commands import ROOT

LAYERS = " ".join(re.findall(r"\((?:APPEND )?SUDOKU_LAYERS ([a-z ]+)\)", (ROOT / "CMakeLists.txt").read_text())).split()


def breaches(path: Path, text: str) -> list[str]:
    """What is wrong with a source file whose path, from the project's root, is `path`."""
    public = path.parts[0] == "include"
    layer = path.parts[2 if public else 1]
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    found = []
    for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', text, re.MULTILINE):
        target = name.removeprefix("sudoku/").split("/")[0]
        if name.startswith("..") or (target in LAYERS and target not in allowed):
            found.append(f"{path} includes the later layer {name}")
        if public and target in LAYERS and not name.startswith("sudoku/"):
            found.append(f"{path} is public and includes the private {name}")
    if layer != "browser" and re.search(r"<emscripten|emscripten::|__EMSCRIPTEN__|\bEM_(JS|ASM)\b", text):
        found.append(f"{path} sees Emscripten")
    return found


class Layers(unittest.TestCase):
    def test_the_tree(self) -> None:
        files = [file for folder in ["include", "src"] for file in (ROOT / folder).rglob("*.[ch]pp")]
        self.assertGreater(len(files), 50)
        self.assertEqual([b for f in files for b in breaches(f.relative_to(ROOT), f.read_text(encoding="utf-8"))], [])

    def test_each_kind_of_breach_is_seen(self) -> None:
        for path, text in [
            ("src/core/a.cpp", '#include "sudoku/logic/grade.hpp"'),
            ("src/core/a.cpp", '#include "../app/a.hpp"'),
            ("src/app/a.cpp", "#include <emscripten/val.h>"),
            ("include/sudoku/logic/a.hpp", '#include "core/digit.hpp"'),
        ]:
            self.assertEqual(len(breaches(Path(path), text)), 1, text)
