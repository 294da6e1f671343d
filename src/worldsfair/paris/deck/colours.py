"""A card has no profile, so a picture's colours are converted to sRGB by its own."""

import io
import math
from contextlib import suppress

from PIL import Image, ImageCms

PAPER = (246, 238, 219)
"""What shows through a transparent picture."""

# By their codes in ITU-T H.273. Each matrix leads from linear light in those primaries to linear sRGB.
BT_2020, DISPLAY_P3 = 9, 12
TO_SRGB = {
    BT_2020: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
    DISPLAY_P3: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),
}
PQ, HLG = 16, 18
WHITE_NITS = 203
"""Paper white in a picture of high dynamic range, by ITU-R BT.2408."""


def in_srgb(photo: Image.Image, codes: tuple[int, int] | None) -> Image.Image:
    """`codes` are its primaries and transfer function, which stand in for a profile that is missing."""
    profile = photo.info.get("icc_profile")
    if photo.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        photo = photo.point(lambda value: value / 256).convert("L")
    if photo.has_transparency_data:
        photo = Image.alpha_composite(Image.new("RGBA", photo.size, PAPER), photo.convert("RGBA"))
    # A profile for ink or for grey fits only the picture's own channels.
    for mode in (photo.mode, "RGB") if photo.mode in ("CMYK", "L") else ("RGB",):
        with suppress(ImageCms.PyCMSError):
            if profile and (
                plain := ImageCms.profileToProfile(
                    photo.convert(mode), io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
                )
            ):
                return plain
    photo = photo.convert("RGB")
    return _by_codes(photo, *codes) if codes and (codes[0] in TO_SRGB or codes[1] in (PQ, HLG)) else photo


def _by_codes(photo: Image.Image, primaries: int, transfer: int) -> Image.Image:
    import numpy as np

    photo.thumbnail((2700, 2700))
    light = np.array([_light(level / 255, transfer) for level in range(256)], np.float32)[np.asarray(photo)]
    if primaries in TO_SRGB:
        light = light @ np.array(TO_SRGB[primaries], np.float32).T
    light = light.clip(0, 1)
    signal = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return Image.fromarray((signal * 255).round().astype(np.uint8))


def _light(signal: float, transfer: int) -> float:
    """Where 1 is white. The curves are those of ITU-R BT.2100 and of sRGB."""
    if transfer == PQ:
        power = math.pow(signal, 1 / 78.84375)
        nits = 10_000 * math.pow(max(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power), 1 / 0.15930176)
        return nits / WHITE_NITS
    if transfer == HLG:
        scene = signal**2 / 3 if signal <= 0.5 else (math.exp((signal - 0.55991) / 0.17883) + 0.28467) / 12
        return 1000 * math.pow(scene, 1.2) / WHITE_NITS
    return signal / 12.92 if signal <= 0.04045 else math.pow((signal + 0.055) / 1.055, 2.4)
