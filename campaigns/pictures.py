"""Takes what phones and laptops produce, and keeps only its pixels."""

import warnings
from io import BytesIO
from typing import IO

from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from moves.rules.errors import Refused

MOST_BYTES = 25_000_000
MOST_PIXELS = 65_000_000
PORTRAIT_SIDE = 640
HANDOUT_SIDE = 2400
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
TOO_MANY_PIXELS = f"That picture is too big: the most is {MOST_PIXELS // 1_000_000} megapixels. Scale it down first."

register_heif_opener()


def reencode(file: IO[bytes], size: int, longest_side: int) -> bytes:
    """Returns it upright, as WebP, with no metadata: a phone's photo says where it was taken."""
    if size > MOST_BYTES:
        raise Refused(f"That file is {size / 1e6:.0f} MB, and the most is {MOST_BYTES // 1_000_000} MB.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=FORMATS) as source:
            if source.width * source.height > MOST_PIXELS:
                raise Refused(TOO_MANY_PIXELS)
            source.draft("RGB", (longest_side, longest_side))
            image = _eight_bit(ImageOps.exif_transpose(source))
            # A wide-gamut photo would look washed out without its colour profile.
            profile = source.info.get("icc_profile", b"") if source.mode in ("RGB", "RGBA") else b""
    except Image.DecompressionBombError as error:
        raise Refused(TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        raise Refused("That isn’t a JPEG, PNG, WebP or HEIC picture.") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise Refused("That picture is damaged or cut short. Try saving it again.") from error
    image.thumbnail((longest_side, longest_side))
    output = BytesIO()
    image.save(output, "WEBP", quality=84, icc_profile=profile, exif=b"", xmp=b"")
    return output.getvalue()


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256)
    return image.convert("RGBA" if image.has_transparency_data else "RGB")
