"""Runs clang-tidy in parallel, and only on sources that have not passed as they are.

Most of clang-tidy's time goes on library headers, so sources with the same flags are checked together, as one
translation unit. Those that it complains of, perhaps only because two use one name, are then checked alone.
"""

import functools
import hashlib
import itertools
import json
import os
import re
import shlex
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

BATCH_SIZE = 12
INCLUDE = re.compile(r'^\s*#\s*include\s*["<](.+?)[">]', re.MULTILINE)


@dataclass(frozen=True)
class Source:
    path: Path
    flags: tuple[str, ...]

    @functools.cached_property
    def inputs(self) -> list[Path]:
        """The source, and every header of the project that it reaches."""
        folders = [Path(flag[2:]) for flag in self.flags if flag.startswith("-I")]
        found = [self.path]
        for file in found:
            for name in INCLUDE.findall(file.read_text(encoding="utf-8")):
                header = next((f / name for f in [file.parent, *folders] if (f / name).is_file()), None)
                if header and header.resolve() not in found:
                    found.append(header.resolve())
        return found

    @functools.cached_property
    def stamp(self) -> Path:
        """A file that exists once these very inputs have passed."""
        key = hashlib.sha256(" ".join(self.flags).replace(str(Path.cwd()), "").encode())
        for file in [Path(".clang-tidy"), *self.inputs]:
            key.update(file.read_bytes())
        return Path(os.environ["SUDOKU_TOOLCHAIN"], "tidy-passed", key.hexdigest())


def output_of(*command: str) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def preset_sources(preset: str) -> list[Source]:
    folder = Path("build", f"lint-{preset}")
    output_of("cmake", "--preset", preset, "-B", str(folder), "-DCMAKE_UNITY_BUILD=OFF", "--log-level=WARNING")
    # Emscripten's own flags bring in its target and headers.
    platform = [] if preset == "test" else output_of("em++", "--cflags").split()
    sources = []
    for entry in json.loads((folder / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        sources.append(Source(Path(entry["file"]).resolve(), (*platform, *words[1 : words.index("-o")])))
    return sources


def sources_reaching(files: list[Path]) -> list[Source]:
    """The given sources, and enough others to reach the given headers. Native flags come first."""
    wanted = {file.resolve() for file in files}
    sources: dict[Path, Source] = {}
    for preset in ["test", "page", "wasm"]:
        for source in preset_sources(preset):
            if not source.path.is_relative_to(Path("build").resolve()):
                sources.setdefault(source.path, source)
    chosen = [source for source in sources.values() if source.path in wanted]
    headers = wanted.difference(*(source.inputs for source in chosen))
    for source in sources.values():
        if headers.intersection(source.inputs):
            chosen.append(source)
            headers.difference_update(source.inputs)
    return chosen


def complaints(batch: list[Source]) -> str:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        unit.writelines(f'#include "{source.path}"  // NOLINT(bugprone-suspicious-include)\n' for source in batch)
        unit.flush()
        command = ["clang-tidy", "--quiet", "--config-file=.clang-tidy", unit.name, "--", *batch[0].flags, "-w"]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if result.returncode == 0 else result.stdout or result.stderr or "clang-tidy crashed"


def check(batch: list[Source]) -> bool:
    found = complaints(batch)
    if not found:
        for source in batch:
            source.stamp.parent.mkdir(exist_ok=True)
            source.stamp.touch()
        return True
    if len(batch) == 1:
        print(found, flush=True)
        return False
    blamed = set(re.findall(r"^(.+?):\d+:\d+: error:", found, re.MULTILINE))
    suspects = [source for source in batch if str(source.path) in blamed]
    if not 0 < len(suspects) < len(batch):
        suspects = batch[: len(batch) // 2]
    return all([check(suspects), check([source for source in batch if source not in suspects])])


def run_tidy(files: list[Path]) -> bool:
    if not files:
        return True
    due = sorted((s for s in sources_reaching(files) if not s.stamp.exists()), key=lambda s: (s.flags, s.path))
    groups = itertools.groupby(due, key=lambda source: source.flags)
    batches = [list(batch) for _, group in groups for batch in itertools.batched(group, BATCH_SIZE)]
    print(f"clang-tidy: {len(due)} sources to check", flush=True)
    with ThreadPoolExecutor(os.process_cpu_count()) as pool:
        return all(list(pool.map(check, batches)))
