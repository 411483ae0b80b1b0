"""Reading an image that may be anything, as small, upright sRGB with no metadata."""

import contextlib
import io
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from buzzdeck.errors import UsageError
from buzzdeck.files import size_words

MOST_BYTES = 64 << 20
MOST_PIXELS = 70_000_000
_WORKING_SIDE = 768  # so that a subject with wide margins is still sharp
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


def inspect(path: Path) -> None:
    """Raises UsageError for whatever can be told without decoding it."""
    with _opened(path):
        pass


def read_image(path: Path) -> Image.Image:
    """In RGBA. An animation gives its first frame. Raises UsageError."""
    with _opened(path) as image:
        image.draft(None, (_WORKING_SIDE, _WORKING_SIDE))  # a JPEG decodes quicker when smaller
        image.load()
        ImageOps.exif_transpose(image, in_place=True)
        small = _in_eight_bits(image)
        small.thumbnail((_WORKING_SIDE, _WORKING_SIDE))
        pixels = _in_srgb(small, image.info.get("icc_profile")).convert("RGBA")
        return Image.frombytes("RGBA", pixels.size, pixels.tobytes())


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    too_large = f"{path} is too large: the limit is {MOST_PIXELS // 10**6} million pixels"
    try:
        _check_file(path)
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            if image.format == "EPS":  # Pillow would run it, with Ghostscript
                raise UsageError(f"{path} is PostScript; export it as PNG")
            if image.width * image.height > MOST_PIXELS:
                raise UsageError(f"{too_large}, and it is {image.width} x {image.height}")
            yield image
    except UsageError:
        raise
    except Image.DecompressionBombError:
        raise UsageError(too_large) from None
    except UnidentifiedImageError:
        raise UsageError(
            f"{path} is not an image that can be read; remove it, or save it as PNG or JPEG"
        ) from None
    except Exception as error:  # Pillow's decoders raise many kinds
        if isinstance(error, OSError) and error.filename:
            raise UsageError(f"cannot read {path}: {error.strerror}") from None
        raise UsageError(f"{path} is damaged or cut short; copy or save it again") from None


def _check_file(path: Path) -> None:
    size = path.stat().st_size
    if not path.is_file():
        raise UsageError(f"{path} is not a file")
    if size > MOST_BYTES:
        raise UsageError(f"{path} is too large: the limit is {size_words(MOST_BYTES)}")
    with path.open("rb") as file:
        head = file.read(12)
    if head[4:8] == b"ftyp" and head[8:] in _HEIF_BRANDS:
        raise UsageError(f"{path} is HEIC, as an iPhone saves photos; export it as JPEG")


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """In a mode that scales smoothly. Pillow's own conversion would clip deep greys to white."""
    if image.mode.startswith(("I", "F")):
        deep = image.convert("I").convert("F") if image.mode != "F" else image
        lightest = cast(float, deep.getextrema()[1])
        white = next((each for each in (1, 255, 65535) if lightest <= each), lightest)
        return deep.point(lambda value: value * (255 / white)).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    if image.mode in ("L", "RGB", "CMYK"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile that is damaged, or is for another mode, is ignored, as browsers do."""
    if profile:
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        with contextlib.suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
            return converted or image
    return image
