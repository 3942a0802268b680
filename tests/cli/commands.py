"""The two builds of the command, and how the tests run them."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NATIVE = [str(ROOT / "build/native/sudoku")]
WASM = ["node", str(ROOT / "build/wasm/sudoku.js")]
LEVELS = ["gentle", "easy", "medium", "hard", "expert", "master"]


def run(command: list[str], text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False, timeout=1800)


def output_of(command: list[str], text: str = "") -> str:
    """The output of a command that must succeed."""
    done = run(command, text)
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout
