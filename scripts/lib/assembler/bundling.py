"""Bundles and minifies JavaScript and CSS, with esbuild."""

import subprocess
from pathlib import Path

from errors import SourceError

BROWSERS = "safari16.4,chrome108,firefox121"
"""The oldest that the game runs in. esbuild writes no syntax that they lack."""


def esbuild(*arguments: str | Path, source: str = "") -> str:
    """What esbuild makes of the arguments, or of `source` if they name no file."""
    command = ["esbuild", "--minify", "--charset=utf8", "--log-level=warning", *map(str, arguments)]
    result = subprocess.run(command, input=source, capture_output=True, encoding="utf-8", check=False)
    # A warning, such as for a brace that is never closed, means that something was dropped or guessed.
    if result.returncode != 0 or result.stderr:
        raise SourceError(result.stderr.strip())
    return result.stdout.strip()


def bundle_script(entry: Path, target: str = BROWSERS) -> str:
    """A module and all that it imports, as statements that share one scope."""
    return esbuild(entry, "--bundle", "--format=esm", f"--target={target}")


def bundle_styles(folder: Path) -> str:
    """Every style sheet in a folder, in the order of their names."""
    source = "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.css")))
    return esbuild("--loader=css", f"--sourcefile={folder.name}/*.css", f"--target={BROWSERS}", source=source)


def minify_glue(path: Path) -> str:
    """A script that Emscripten wrote, which keeps the name of its factory function."""
    return esbuild(path, f"--target={BROWSERS}", "--log-level=error")
