"""Draws the PNG icons from web/icons/icon.svg, with few colours so that they stay small."""

import struct
import subprocess
import zlib
from collections import Counter
from pathlib import Path

ICONS = Path("web/icons")
PALETTE_SIZE = 16

type Colour = tuple[int, ...]


def full_bleed(svg: str, scale: float) -> str:
    """The icon with square corners, for systems that cut their own shape."""
    shift = 64 * (1 - scale)
    box = f'id="box" transform="translate({shift} {shift}) scale({scale})"'
    return svg.replace(' rx="28"', "").replace('id="box"', box)


def render(svg: str, size: int) -> list[Colour]:
    command = ["resvg", "--quiet", "--resources-dir", ".", "--width", str(size), "-", "-c"]
    png = subprocess.run(command, input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout
    data = unfilter(zlib.decompress(image_data(png)), size * 4)
    return [tuple(data[at : at + 4]) for at in range(0, len(data), 4)]


def image_data(png: bytes) -> bytes:
    at, data = 8, b""
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            data += png[at + 8 : at + 8 + length]
        at += length + 12
    return data


def unfilter(data: bytes, stride: int) -> bytes:
    """Undoes PNG's row filters on 8-bit RGBA."""
    rows = [bytearray(stride)]
    for start in range(0, len(data), stride + 1):
        kind, row, above = data[start], bytearray(data[start + 1 : start + 1 + stride]), rows[-1]
        for x in range(stride):
            left, up, corner = (row[x - 4], above[x], above[x - 4]) if x >= 4 else (0, above[x], 0)
            paeth = min(left, up, corner, key=lambda value: abs(left + up - corner - value))
            row[x] = (row[x] + (0, left, up, (left + up) // 2, paeth)[kind]) % 256
        rows.append(row)
    return b"".join(rows[1:])


def distance(a: Colour, b: Colour) -> int:
    return sum((x - y) ** 2 for x, y in zip(a, b))


def choose_palette(pixels: list[Colour]) -> list[Colour]:
    """Adds, one at a time, the colour that is worst served so far."""
    counts = Counter(pixels)
    palette = [counts.most_common(1)[0][0]]
    while len(palette) < PALETTE_SIZE:
        palette.append(max(counts, key=lambda colour: counts[colour] * min(distance(colour, p) for p in palette)))
    return palette


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def encode(pixels: list[Colour], size: int) -> bytes:
    """A PNG of four bits a pixel."""
    palette = choose_palette(pixels)
    index = {colour: palette.index(min(palette, key=lambda p: distance(colour, p))) for colour in set(pixels)}
    packed = bytes(index[left] << 4 | index[right] for left, right in zip(pixels[::2], pixels[1::2]))
    rows = b"".join(b"\0" + packed[at : at + size // 2] for at in range(0, len(packed), size // 2))
    alphas = bytes(colour[3] for colour in palette)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 4, 3, 0, 0, 0))
        + chunk(b"PLTE", b"".join(bytes(colour[:3]) for colour in palette))
        + (chunk(b"tRNS", alphas) if min(alphas) < 255 else b"")
        + chunk(b"IDAT", zlib.compress(rows, 9))
        + chunk(b"IEND", b"")
    )


def main() -> None:
    svg = (ICONS / "icon.svg").read_text()
    for name, source, size in [
        ("icon-192", svg, 192),
        ("icon-512", svg, 512),
        ("maskable-512", full_bleed(svg, 0.78), 512),  # inside the safe circle, 80% across
        ("apple-touch-icon", full_bleed(svg, 1), 180),
    ]:
        (ICONS / f"{name}.png").write_bytes(encode(render(source, size), size))


if __name__ == "__main__":
    main()
