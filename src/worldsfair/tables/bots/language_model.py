"""The operator's own language model, by the OpenAI chat-completions protocol."""

import asyncio
import base64
import logging
import time
from collections import deque
from typing import Any

import orjson

from worldsfair.core.language_model import Prompt
from worldsfair.tables import metrics
from worldsfair.tables.config import TableSettings

MOST_AT_ONCE = 4
LARGEST_REPLY_BYTES = 200_000
CAPTION_SECONDS = 90
FIRST_REST_SECONDS, LONGEST_REST_SECONDS = 15, 600

CALLS = metrics.counter("language_model_calls", "Prompts for the operator's language model.", "outcome")

log = logging.getLogger(__name__)


class Failure(Exception):
    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Lane:
    """One use of the model. After a failure it is left alone, for twice as long each time."""

    def __init__(self, what: str, seconds: float) -> None:
        self.what, self.seconds = what, seconds
        self.busy = self._failures = 0
        self._rests_until = 0.0

    @property
    def is_free(self) -> bool:
        # One call at a time finds out whether a model that failed is back.
        return time.monotonic() >= self._rests_until and self.busy < (1 if self._failures else MOST_AT_ONCE)

    def answered(self) -> None:
        if self._failures:
            log.warning("The language model answers again, for %s.", self.what)
        self._failures = 0

    def failed(self, failure: Failure) -> None:
        if not self._failures:
            log.warning("The language model failed, for %s: %s", self.what, failure)
        rest = max(FIRST_REST_SECONDS * 2 ** min(self._failures, 10), failure.retry_after)
        self._rests_until = time.monotonic() + min(rest, LONGEST_REST_SECONDS)
        self._failures += 1


class ChatClient:
    def __init__(self, settings: TableSettings) -> None:
        import httpx  # Megabytes that a server without a model never needs.

        self.name = settings.llm_model or ""
        self._url = f"{str(settings.llm_url).rstrip('/').removesuffix('/chat/completions')}/chat/completions"
        key = settings.llm_key and settings.llm_key.get_secret_value().strip()
        self._http = httpx.AsyncClient(
            headers={"Authorization": f"Bearer {key}"} if key else {}, timeout=None
        )
        self._made_at: deque[float] = deque(maxlen=settings.llm_calls_per_hour)
        # Apart, so that a model which cannot see pictures still serves the bots.
        self._bots, self._captions = Lane("bots", settings.llm_seconds), Lane("captions", CAPTION_SECONDS)

    async def reply(self, prompt: Prompt) -> str | None:
        """None at once if the model is resting, busy or over its cap."""
        lane, now = self._captions if prompt.jpeg else self._bots, time.monotonic()
        if not lane.is_free or (len(self._made_at) == self._made_at.maxlen and now < self._made_at[0] + 3600):
            CALLS.labels("skipped").inc()
            return None
        self._made_at.append(now)
        lane.busy += 1
        try:
            text = await self._call(prompt, lane.seconds)
        except Failure as failure:
            CALLS.labels("failed").inc()
            lane.failed(failure)
            return None
        finally:
            lane.busy -= 1
        CALLS.labels("answered").inc()
        lane.answered()
        return text

    async def close(self) -> None:
        await self._http.aclose()

    async def _call(self, prompt: Prompt, seconds: float) -> str | None:
        import httpx

        body = bytearray()
        try:
            async with (
                asyncio.timeout(seconds),
                self._http.stream("POST", self._url, json=self._request(prompt)) as response,
            ):
                if response.status_code != 200:
                    wait = response.headers.get("retry-after", "")
                    raise Failure(
                        f"it answered {response.status_code}.", int(wait) if wait.isdecimal() else 0
                    )
                async for chunk in response.aiter_bytes():
                    body += chunk
                    if len(body) > LARGEST_REPLY_BYTES:
                        raise Failure("its answer is too long.")
        except TimeoutError:
            raise Failure(f"it took more than {seconds:g} s (WORLDSFAIR_LLM_SECONDS).") from None
        except httpx.HTTPError as error:
            raise Failure(f"it cannot be reached ({type(error).__name__}).") from None
        return _text_of(bytes(body))

    def _request(self, prompt: Prompt) -> dict[str, object]:
        content: object = prompt.data
        if prompt.jpeg:
            url = f"data:image/jpeg;base64,{base64.b64encode(prompt.jpeg).decode()}"
            content = [
                {"type": "image_url", "image_url": {"url": url}},
                {"type": "text", "text": prompt.data},
            ]
        messages = [{"role": "system", "content": prompt.instructions}, {"role": "user", "content": content}]
        return {
            "model": self.name,
            "messages": messages if prompt.instructions else messages[1:],
            "max_tokens": prompt.most_tokens,
            "stream": False,
        }


def _text_of(body: bytes) -> str | None:
    """None for an answer that was cut short."""
    try:
        choice: Any = orjson.loads(body)["choices"][0]
        text = choice["message"]["content"]
    except (orjson.JSONDecodeError, LookupError, TypeError):
        raise Failure("its answer is not a chat completion.") from None
    return text if isinstance(text, str) and choice.get("finish_reason") != "length" else None
