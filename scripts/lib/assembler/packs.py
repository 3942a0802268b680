"""Packs: named sets of hashed files, which a phone keeps only when it has a use for them."""

from collections.abc import Callable, Collection
from pathlib import Path

from errors import SourceError

type Pack = dict[str, str]
"""The address of each file, by the name that the code knows it by."""

CORE_LANGUAGE = "en"
"""Every phone keeps it, to stand in for a language that is out of reach."""


def add_idle_packs(folder: Path, languages: Collection[str], add: Callable[[str, bytes], str]) -> dict[str, Pack]:
    """Makes a pack of each folder in `folder`. `add` puts a file in the site, and returns its address."""
    packs: dict[str, Pack] = {}
    for source in sorted(folder.glob("[!.]*")):
        if not source.is_dir() or source.name in languages:
            raise SourceError(f"{source}: a pack is a folder, and is not named after a language")
        files = sorted(source.glob("[!.]*"))
        if odd := [path for path in files if not path.is_file() or not path.suffix]:
            raise SourceError(f"{odd[0]}: a pack holds only files, each with an extension")
        packs[source.name] = {path.name: add(f"{source.name}-{path.name}", path.read_bytes()) for path in files}
    return packs


def core_files(addresses: Collection[str], packs: dict[str, Pack]) -> list[str]:
    """Those of `addresses` that every phone keeps."""
    optional = {address for name, pack in packs.items() if name != CORE_LANGUAGE for address in pack.values()}
    return [address for address in addresses if address not in optional]
