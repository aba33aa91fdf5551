"""A Picture as a PNG with a palette, joined from bands that are mostly compressed already.

A move changes little of a board, and everyone plays the same boards, so few bands are new.
"""

import struct

from isal import isal_zlib

from bot.render.bands import Compressed, cut
from bot.render.cache import BandCache
from bot.render.palette import palette
from puzzles.picture import MARGIN, WIDTH, Picture

CACHE_BYTES = 2_500_000
ZLIB_HEADER, LAST_BLOCK = b"\x78\x01", b"\x03\x00"  # The last block is an empty one.
ADLER_MODULUS = 65521

_cache = BandCache(CACHE_BYTES)


def _adler(bands: list[Compressed]) -> int:
    """The Adler-32 checksum of the bands' rows end to end, from each band's own.

    Its low half is 1 plus the sum of the bytes. Its high half adds up the low half after each
    byte, so the bytes of earlier bands count once more for every byte of a later one.
    """
    byte_sum = high = 0
    for band in bands:
        high += (band.adler >> 16) + byte_sum * band.length
        byte_sum += (band.adler & 0xFFFF) - 1
    return (high % ADLER_MODULUS) << 16 | (1 + byte_sum) % ADLER_MODULUS


def _zlib_stream(bands: list[Compressed]) -> bytes:
    blocks = [band.blocks for band in bands]
    return b"".join([ZLIB_HEADER, *blocks, LAST_BLOCK, struct.pack(">I", _adler(bands))])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
    )


def png(picture: Picture, contrast: bool = False) -> bytes:
    height = picture.bottom + MARGIN
    bands = [_cache.compressed(band) for band in cut(picture.pieces, height, contrast)]
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", WIDTH, height, 8, 3, 0, 0, 0),
        b"PLTE": palette(contrast),
        b"IDAT": _zlib_stream(bands),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(_chunk, chunks, chunks.values()))
