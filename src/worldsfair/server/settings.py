from pathlib import Path

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

PREFIX = "WORLDSFAIR_"


class Settings(BaseSettings):
    """Each is read from the environment, as WORLDSFAIR_ and its name. docs/server.md explains them."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    rate_limits: bool = True
    max_tables: int = Field(default=100_000, ge=1)
    tables_per_hour: int = Field(default=600, ge=1)
    moves_per_minute: int = Field(default=3000, ge=1)
    pictures_per_hour: int = Field(default=2000, ge=1)
    reviews_per_hour: int = Field(default=60, ge=1)
    absent_seconds: float = Field(default=20.0, ge=0)
    bot_pace: float = Field(default=1.0, ge=0, le=10)
    client: Path = Path(__file__).with_name("client")


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(
            f"{PREFIX}{str(first['loc'][0]).upper()}={first['input']}: {first['msg']}."
        ) from None
