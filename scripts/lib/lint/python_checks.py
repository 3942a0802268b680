"""Runs Ruff and mypy from the project's root, on all Python but the files that pyproject.toml excludes."""

import subprocess
import tomllib
from pathlib import Path


def is_python(path: Path) -> bool:
    """Whether a file is a Python module or script."""
    return path.suffix == ".py" or (not path.suffix and path.read_bytes().startswith(b"#!/usr/bin/env python"))


def not_excluded(files: list[Path]) -> list[Path]:
    """Those of the files that the checks apply to."""
    settings = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    return [file for file in files if file.as_posix() not in settings["tool"]["ruff"]["extend-exclude"]]


def all_succeed(commands: list[list[str | Path]]) -> bool:
    """Runs every command, even after one has failed."""
    failed = [command for command in commands if subprocess.run(command, check=False).returncode != 0]
    return not failed


def run_ruff(files: list[Path], *, fix: bool) -> bool:
    """Checks the rules and the format, of tests too."""
    checked = not_excluded(files)
    rules: list[str | Path] = ["ruff", "check", "--quiet", "--fix" if fix else "--no-fix", *checked]
    layout: list[str | Path] = ["ruff", "format", "--quiet", *([] if fix else ["--diff"]), *checked]
    return not checked or all_succeed([rules, layout])


def run_mypy(files: list[Path]) -> bool:
    """Checks the types of all but tests. Each folder is a program of its own, with its own names of modules."""
    folders: dict[Path, list[Path]] = {}
    for file in not_excluded(files):
        if not file.is_relative_to("tests"):
            folders.setdefault(file.parent, []).append(file)
    return all_succeed([["mypy", "--no-error-summary", *sources] for sources in folders.values()])
