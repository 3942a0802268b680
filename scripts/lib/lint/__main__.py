"""Runs every linter on the whole project, or on the given files and folders."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from python_checks import is_python, run_mypy, run_ruff
from tidy import run_tidy

ROOT = Path(__file__).resolve().parents[3]
NOT_SOURCE = {".git", ".toolchain", "__pycache__", "build", "dist", "fixtures", "node_modules", "test-results"}


def sources(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    children = (child for child in sorted(path.iterdir()) if child.name not in NOT_SOURCE or child.is_file())
    return [file for child in children for file in sources(child)]


def is_shell(path: Path) -> bool:
    return path.suffix == ".sh" or (not path.suffix and path.read_bytes().startswith(b"#!/usr/bin/env bash"))


def run(command: list[str], files: list[Path]) -> bool:
    return not files or subprocess.run([*command, *files], check=False).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/lint", description=__doc__)
    parser.add_argument("--fix", action="store_true", help="format the files, and apply Biome's and Ruff's safe fixes")
    parser.add_argument("--quick", action="store_true", help="leave out clang-tidy")
    parser.add_argument("paths", nargs="*", type=lambda name: Path(name).resolve(), default=[ROOT])
    options = parser.parse_args()
    for path in options.paths:
        if not path.exists() or not path.is_relative_to(ROOT):
            parser.error(f"{path} is not in the project")
    os.chdir(ROOT)
    files = [file.relative_to(ROOT) for path in options.paths for file in sources(path)]

    def ending(*suffixes: str) -> list[Path]:
        return [file for file in files if file.suffix in suffixes]

    formatting = ["-i"] if options.fix else ["--dry-run", "--Werror"]
    biome = ["biome", "check", "--error-on-warnings", "--no-errors-on-unmatched", *["--write"] * options.fix]
    passed = {
        "clang-format": run(["clang-format", *formatting], ending(".cpp", ".hpp")),
        "Biome": run(biome, ending(".js", ".ts", ".css", ".json")),
        "tsc": run(["tsc", "--project"], [Path("tsconfig.json")] if ending(".js", ".ts") else []),
        "Ruff": run_ruff(list(filter(is_python, files)), fix=options.fix),
        "mypy": run_mypy(list(filter(is_python, files))),
        "ShellCheck": run(["shellcheck", "--external-sources", "--source-path=SCRIPTDIR"], list(filter(is_shell, files))),
        "actionlint": run(["actionlint"], [file for file in files if file.parent == Path(".github/workflows")]),
        "clang-tidy": options.quick or run_tidy(ending(".cpp", ".hpp")),
    }
    if failed := [name for name, ok in passed.items() if not ok]:
        sys.exit(f"Lint failed: {', '.join(failed)}")


main()
