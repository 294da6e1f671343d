"""A caption for an uploaded photo, suggested by the operator's language model."""

import asyncio
import io

from worldsfair.core.language_model import LANGUAGE_NAMES, Prompt, prose
from worldsfair.core.messages import Message
from worldsfair.tables.bots.language_model import ChatClient
from worldsfair.tables.errors import Refusal

LONGEST_SUGGESTION = 400
LONGEST_SIDE = 512
REQUEST = (
    "Describe this picture in one short sentence in {language}: the place, who or what is there, "
    "and what is happening. Name no real person."
)


async def suggest(model: ChatClient, card: bytes, language: str) -> str:
    request = REQUEST.format(language=LANGUAGE_NAMES[language])
    reply = await model.reply(Prompt("", request, 120, await asyncio.to_thread(_jpeg, card)))
    if caption := prose(reply, LONGEST_SUGGESTION):
        return caption
    raise Refusal(
        "unavailable",
        Message("no_caption_suggested", "The language model gave no caption. Type one, or try again later."),
    )


def _jpeg(card: bytes) -> bytes:
    """Not every server of the protocol reads WebP. The card is small, and of our own making."""
    from PIL import Image

    picture, file = Image.open(io.BytesIO(card)).convert("RGB"), io.BytesIO()
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.save(file, "JPEG", quality=85)
    return file.getvalue()
