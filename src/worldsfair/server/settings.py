from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from worldsfair.core.errors import UserError
from worldsfair.tables.config import PREFIX, TableSettings


class Settings(TableSettings):
    """Read once, at the start. docs/limits.md explains each."""

    max_sockets: int = Field(default=20_000, ge=1)
    sockets_per_address: int = Field(default=1000, ge=1)
    sockets_per_seat: int = Field(default=20, ge=1)
    spectators_per_table: int = Field(default=500, ge=1)
    requests_per_minute: int = Field(default=30_000, ge=1)
    tables_per_hour: int = Field(default=600, ge=1)
    players_per_hour: int = Field(default=600, ge=1)
    moves_per_minute: int = Field(default=3000, ge=1)
    pictures_per_hour: int = Field(default=2000, ge=1)
    reviews_per_hour: int = Field(default=60, ge=1)
    screens_per_hour: int = Field(default=120, ge=1)
    codes_per_hour: int = Field(default=30, ge=1)
    code_seconds: float = Field(default=300, gt=0, le=3600)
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
        raise UserError(
            f"{PREFIX}{str(first['loc'][0]).upper()}={first['input'] or ''}: {first['msg']}."
        ) from None
