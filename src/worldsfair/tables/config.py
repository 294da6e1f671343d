"""What the operator has decided about tables. docs/limits.md explains each setting."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import Field, HttpUrl, SecretStr, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict

PREFIX = "WORLDSFAIR_"
CONTACT = re.compile(r"(mailto:[^@\s]+@|https://)(?P<host>([\w-]+\.)+[a-z]{2,})(:\d+)?(/\S*)?", re.IGNORECASE)


def is_contact(address: str) -> bool:
    """Whether a push service could reach whoever runs the server there."""
    found = CONTACT.fullmatch(address)
    return found is not None and not found["host"].lower().endswith((".local", ".localhost", ".invalid"))


class TableSettings(BaseSettings):
    """Each is read from the environment, as WORLDSFAIR_ and its name."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    rate_limits: bool = True
    max_tables: int = Field(default=100_000, ge=1)
    max_pictures: int = Field(default=50_000, ge=1)
    max_moves: int = Field(default=5000, ge=1)
    absent_seconds: float = Field(default=20.0, ge=0)
    waiting_seconds: float = Field(default=180.0, ge=0)
    warning_seconds: float = Field(default=60.0, ge=0, le=86_400)
    idle_seconds: float = Field(default=600.0, ge=0)
    max_idle_tables: int = Field(default=2000, ge=0)
    bot_pace: float = Field(default=1.0, ge=0, le=10)
    bot_workers: int | None = Field(default=None, ge=1, le=256)
    bot_seconds: float | None = Field(default=None, gt=0, le=30)
    bot_timeout: float = Field(default=60.0, gt=0, le=3600)
    max_players: int = Field(default=200_000, ge=1)
    push_contact: str | None = None
    push_services: str = ""
    llm_url: HttpUrl | None = None
    llm_model: str | None = Field(default=None, validate_default=True)
    llm_key: SecretStr | None = None
    llm_seconds: float = Field(default=6.0, gt=0, le=120)
    llm_calls_per_hour: int = Field(default=600, ge=1, le=1_000_000)

    @field_validator("push_contact")
    @classmethod
    def _a_real_contact(cls, contact: str | None) -> str | None:
        if contact and not is_contact(contact := contact if ":" in contact else f"mailto:{contact}"):
            raise PydanticCustomError(
                "no_contact", "Give a real e-mail or https address; Apple refuses others"
            )
        return contact

    @field_validator("llm_model")
    @classmethod
    def _with_its_url(cls, name: str | None, others: ValidationInfo) -> str | None:
        if "llm_url" in others.data and (name is None) != (others.data["llm_url"] is None):
            raise PydanticCustomError(
                "half_set", f"Set both {PREFIX}LLM_URL and {PREFIX}LLM_MODEL, or neither"
            )
        return name

    def limit(self, most: int) -> int | None:
        """None where the rate limits are off."""
        return most if self.rate_limits else None


@dataclass(frozen=True)
class Extras:
    """What the operator offers beside the standard bots and editions."""

    bots: Mapping[str, str] = field(default_factory=dict)
    """From the name that a seat uses to where the bot is found."""
    editions: Mapping[tuple[str, str], Mapping[str, Any]] = field(default_factory=dict)
    """By game and name: the changes in an edition's file."""
