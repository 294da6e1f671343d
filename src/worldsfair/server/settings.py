from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

PREFIX = "WORLDSFAIR_"


class Settings(BaseSettings):
    """Each is read from the environment, as WORLDSFAIR_ and its name. docs/limits.md explains them."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    rate_limits: bool = True
    max_tables: int = Field(default=100_000, ge=1)
    max_pictures: int = Field(default=50_000, ge=1)
    max_moves: int = Field(default=5000, ge=1)
    max_sockets: int = Field(default=20_000, ge=1)
    sockets_per_address: int = Field(default=1000, ge=1)
    sockets_per_seat: int = Field(default=20, ge=1)
    spectators_per_table: int = Field(default=500, ge=1)
    requests_per_minute: int = Field(default=30_000, ge=1)
    tables_per_hour: int = Field(default=600, ge=1)
    moves_per_minute: int = Field(default=3000, ge=1)
    pictures_per_hour: int = Field(default=2000, ge=1)
    reviews_per_hour: int = Field(default=60, ge=1)
    absent_seconds: float = Field(default=20.0, ge=0)
    bot_pace: float = Field(default=1.0, ge=0, le=10)
    bot_workers: int | None = Field(default=None, ge=1, le=256)
    bot_seconds: float | None = Field(default=None, gt=0, le=30)
    bot_timeout: float = Field(default=60.0, gt=0, le=3600)
    idle_seconds: float = Field(default=600.0, ge=0)
    max_idle_tables: int = Field(default=2000, ge=0)
    trusted_proxies: str = "127.0.0.1,::1"
    metrics_token: str | None = None
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["info", "warning", "error"] = "warning"
    client: Path = Path(__file__).with_name("client")


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(
            f"{PREFIX}{str(first['loc'][0]).upper()}={first['input']}: {first['msg']}."
        ) from None
