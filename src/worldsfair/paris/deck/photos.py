"""Turns any photo into a card: upright, 2:3, small, and with nothing left of its metadata."""

import io

from worldsfair.core.pictures import check_weight

CARD = (900, 1350)
TRIM = 0.12
"""How much of a side may be cut off to fill the card. A photo that would lose more is shown whole."""


def make_card(data: bytes) -> bytes:
    """For a CardMaker's worker, the only process that imports the decoders."""
    from PIL import Image, ImageFilter, ImageOps

    from worldsfair.paris.deck.decoding import decode

    check_weight(len(data))
    photo = decode(data, max(CARD))
    shape = (photo.width / photo.height) / (CARD[0] / CARD[1])
    if min(shape, 1 / shape) >= 1 - TRIM:
        card = ImageOps.fit(photo, CARD, Image.Resampling.LANCZOS)
    else:
        haze = ImageOps.fit(photo, (60, 90)).filter(ImageFilter.GaussianBlur(5)).point(lambda v: v * 0.55)
        card = haze.resize(CARD, Image.Resampling.BICUBIC)
        scale = min(CARD[0] / photo.width, CARD[1] / photo.height)
        size = (max(1, round(photo.width * scale)), max(1, round(photo.height * scale)))
        corner = ((CARD[0] - size[0]) // 2, (CARD[1] - size[1]) // 2)
        card.paste(photo.resize(size, Image.Resampling.LANCZOS), corner)
    card.info.clear()
    out = io.BytesIO()
    card.save(out, "WEBP", quality=82, method=2)
    return out.getvalue()
