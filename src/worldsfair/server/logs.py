"""The server's log. A table's id lets one watch it, so only its first six characters are ever written."""

import json
import logging
import re
from datetime import UTC, datetime

LONG_ID = re.compile(r"([0-9a-f]{6})[0-9a-f]{18,}")
# Alembic's and the model hub's chatter is of no use to an operator.
OURS = ("worldsfair", "uvicorn.error")


class Lines(logging.Formatter):
    """A record's `fields`, if it has any, become keys of their own."""

    def __init__(self, as_json: bool) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        return LONG_ID.sub(r"\1", self._json(record) if self._as_json else super().format(record))

    def _json(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage().strip(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start_logging(format: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Lines(as_json=format == "json"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    for name in OURS:
        logging.getLogger(name).setLevel(level.upper())
    logging.getLogger(__name__).setLevel(logging.INFO)


def notice(message: str) -> None:
    """Written whatever the level."""
    logging.getLogger(__name__).info(message)
