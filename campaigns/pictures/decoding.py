"""Decodes a picture within about 300 MB of memory, however few bytes its file has.

Decoders differ fivefold in what a pixel costs them, so each has its own limit, checked before any pixel is decoded.
"""

import shutil
import struct
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from io import SEEK_CUR
from tempfile import TemporaryFile
from typing import IO, Any

import pillow_heif
from PIL import ExifTags, Image
from PIL.AvifImagePlugin import AvifImageFile
from PIL.JpegImagePlugin import JpegImageFile

from campaigns.pictures import avif_process
from moves.rules.errors import Refused

Size = tuple[int, int]

# Each row and column costs memory of its own, which only matters in a very thin picture.
LONGEST_SIDE = 30_000
UPRIGHT = 1
AVIF_SECONDS = 120


@dataclass(frozen=True)
class Limit:
    kind: str
    megapixels: int

    def check(self, size: Size) -> None:
        width, height = size
        too_big = f"That picture is too big, at {width:,} × {height:,} pixels"
        if width * height > self.megapixels * 1_000_000:
            raise Refused(f"{too_big}: the most for {self.kind} is {self.megapixels} megapixels. Scale it down first.")
        if max(size) > LONGEST_SIDE:
            raise Refused(f"{too_big}: the longest that a side can be is {LONGEST_SIDE:,}. Scale it down first.")


# It is scaled down as it is decoded, so its size hardly matters.
JPEG = Limit("a JPEG", 210)
# These are held whole, at two bytes for each sample: 3 bytes a pixel as cameras write them, and up to 8 otherwise.
PROGRESSIVE_JPEG = Limit("a progressive JPEG", 52)
FULL_COLOUR_PROGRESSIVE_JPEG = Limit("a progressive JPEG with full-resolution color", 21)
# 4 bytes a pixel, even with 16 bits to a channel.
PNG = Limit("a PNG", 52)
# 1 byte a pixel, and up to 4 more for what an animation would draw next.
GIF = Limit("a GIF", 52)
# Up to 16 bytes a pixel, with 12 bits to a channel and transparency.
AVIF = Limit("an AVIF", 13)
# 16 bytes a pixel.
WEBP = Limit("a WebP", 13)
# Phones cut a photo into tiles, which are decoded one at a time. Any other HEIC is held whole, several times over.
PHONE_HEIC = Limit("a HEIC", 52)
TEN_BIT_PHONE_HEIC = Limit("a 10-bit HEIC", 26)
OTHER_HEIC = Limit("a HEIC of this kind", 13)
TRANSPARENT_HEIC = Limit("a HEIC with transparency", 8)
PILLOW_LIMITS = {"PNG": PNG, "GIF": GIF, "WEBP": WEBP}

# Each further thread would keep memory of its own.
pillow_heif.options.DECODE_THREADS = 1


@dataclass(frozen=True)
class Decoded:
    size: Size
    # Copies the rows from one number up to another. A copy of the whole would double the memory needed.
    rows: Callable[[int, int], Image.Image]
    orientation: int
    # A wide-gamut photo would look washed out without it.
    colour_profile: bytes
    # Only an animation's first frame is decoded.
    is_animated: bool = False


class Jpeg(JpegImageFile):
    """Made directly, since `Image.open` has a limit of its own that is lower than a phone's largest photo."""

    def _read_dpi_from_exif(self) -> None:
        """Nothing needs it, and a mistyped resolution would keep the file from opening."""


def fitted(size: Size, longest_side: int) -> Size:
    width, height = size
    scale = min(1, longest_side / max(size))
    return max(1, round(width * scale)), max(1, round(height * scale))


def decode(file: IO[bytes], longest_side: int) -> Decoded:
    """The result may already be scaled down, but never below `longest_side`."""
    start = file.read(64)
    file.seek(0)
    if _is_avif(start):
        return _decode_avif(file)
    if pillow_heif.get_file_mimetype(start).startswith("image/hei"):
        return _decode_heic(file)
    if start.startswith(b"\xff\xd8\xff"):
        return _decode_with_pillow(_open_jpeg(file, longest_side))
    return _decode_with_pillow(_open_png_gif_or_webp(file))


def _open_jpeg(file: IO[bytes], longest_side: int) -> Image.Image:
    image = Jpeg(file)
    _jpeg_limit(image, file).check(image.size)
    image.draft("RGB", fitted(image.size, longest_side))
    return image


def _open_png_gif_or_webp(file: IO[bytes]) -> Image.Image:
    try:
        image = Image.open(file, formats=list(PILLOW_LIMITS))
    except Image.DecompressionBombError:
        most = f"{PNG.megapixels} megapixels for a PNG, {GIF.megapixels} for a GIF, and {WEBP.megapixels} for a WebP"
        raise Refused(f"That picture is too big: the most is {most}. Scale it down first.") from None
    PILLOW_LIMITS[str(image.format)].check(image.size)
    return image


def _decode_with_pillow(image: Image.Image) -> Decoded:
    is_animated = getattr(image, "is_animated", False)
    image.load()

    def rows(top: int, bottom: int) -> Image.Image:
        return image.crop((0, top, image.width, bottom))

    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
    return Decoded(image.size, rows, _orientation(image), profile or b"", is_animated)


def _jpeg_limit(image: JpegImageFile, file: IO[bytes]) -> Limit:
    if not image.info.get("progressive") and _is_one_scan(image, file):
        return JPEG
    samples = [across * down for _, across, down, _ in image.layer]
    if sum(samples) <= 1.5 * max(samples):
        return PROGRESSIVE_JPEG
    return FULL_COLOUR_PROGRESSIVE_JPEG


def _is_one_scan(image: JpegImageFile, file: IO[bytes]) -> bool:
    """A JPEG with a scan for each channel costs as much as a progressive one, though it isn't marked as one."""
    # Pillow has read just up to the end of the first scan's header, which says how many channels the scan holds.
    header_length = 6 + 2 * image.layers
    file.seek(-2 - header_length, SEEK_CUR)
    return file.read(5) == b"\xff\xda" + struct.pack(">HB", header_length, image.layers)


def _orientation(image: Image.Image) -> int:
    try:
        orientation = image.getexif().get(ExifTags.Base.Orientation)
    except Exception:
        # Damaged EXIF raises errors of many kinds, and none is a reason to refuse the pixels.
        return UPRIGHT
    return orientation if isinstance(orientation, int) else UPRIGHT


def _is_avif(start: bytes) -> bool:
    """It shares its container with HEIC. The first box lists the formats that the file keeps to."""
    box_length = int.from_bytes(start[:4])
    brands = start[8:box_length]
    return start[4:8] == b"ftyp" and (b"avif" in brands or b"avis" in brands)


def _decode_avif(file: IO[bytes]) -> Decoded:
    header = AvifImageFile(file)
    AVIF.check(header.size)
    size, mode, orientation = header.size, header.mode, _orientation(header)
    profile = header.info.get("icc_profile") if mode != "L" else None
    is_animated = header.is_animated
    # It holds a copy of the whole file.
    del header
    pixels = memoryview(_avif_pixels(file))
    width, _ = size
    row_length = width * Image.getmodebands(mode)

    def rows(top: int, bottom: int) -> Image.Image:
        return Image.frombytes(mode, (width, bottom - top), pixels[top * row_length : bottom * row_length])

    return Decoded(size, rows, orientation, profile or b"", is_animated)


def _avif_pixels(file: IO[bytes]) -> bytes:
    # Files and not pipes, so that this process holds nothing while the other is at its largest.
    with TemporaryFile() as avif, TemporaryFile() as pixels:
        file.seek(0)
        shutil.copyfileobj(file, avif)
        avif.seek(0)
        program = [sys.executable, "-P", avif_process.__file__]
        try:
            subprocess.run(
                program, stdin=avif, stdout=pixels, stderr=subprocess.DEVNULL, timeout=AVIF_SECONDS, check=True
            )
        except subprocess.SubprocessError:
            raise Refused("That AVIF is damaged, or too much to decode. Try saving it again, as a JPEG.") from None
        pixels.seek(0)
        return pixels.read()


def _decode_heic(file: IO[bytes]) -> Decoded:
    """Not through Pillow, which would make a second copy of every pixel."""
    heic = pillow_heif.open_heif(file, remove_stride=False)
    _heic_limit(heic).check(heic.size)
    pixels = memoryview(heic.data)
    width, _ = heic.size

    def rows(top: int, bottom: int) -> Image.Image:
        wanted = pixels[top * heic.stride : bottom * heic.stride]
        return Image.frombytes(heic.mode, (width, bottom - top), wanted, "raw", heic.mode, heic.stride)

    # The decoder has already turned it upright.
    return Decoded(heic.size, rows, UPRIGHT, heic.info.get("icc_profile") or b"")


def _heic_limit(heic: Any) -> Limit:
    tiling = heic.info.get("tiling")
    has_small_tiles = tiling is not None and max(tiling["tile_width"], tiling["tile_height"]) <= 1024
    if heic.has_alpha:
        return TRANSPARENT_HEIC
    if not has_small_tiles or heic.info.get("chroma") != 420:
        return OTHER_HEIC
    return PHONE_HEIC if heic.info["bit_depth"] == 8 else TEN_BIT_PHONE_HEIC
