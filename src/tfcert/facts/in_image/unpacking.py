"""A fatbin entry's content, uncompressed. This needs the package of the entry's compression."""

LZ4, ZSTD = 0x2000, 0x8000


def unpacked(stored: bytes, flags: int, size: int) -> bytes:
    if flags & LZ4:
        import lz4.block

        return bytes(lz4.block.decompress(stored, uncompressed_size=size))
    if flags & ZSTD:
        import zstandard

        return zstandard.decompress(stored, size)
    return stored
