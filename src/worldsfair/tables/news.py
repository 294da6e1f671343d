"""What a table is told besides moves, and who had each seat's name before."""

from worldsfair.tables.state import FormerName, News

FORMER_NAMES_KEPT = 50


class Announcements:
    def __init__(self) -> None:
        self.news: list[News] = []
        self.former_names: list[FormerName] = []

    def announce(self, number: int, key: str, name: str | None, by: str | None) -> None:
        """`number` is the event's."""
        self.news.append({"number": number, "key": key, "name": name or "", "by": by or ""})

    def remember(self, former: FormerName) -> None:
        self.former_names = [*self.former_names[1 - FORMER_NAMES_KEPT :], former]

    def rewind(self, log_length: int) -> None:
        self.former_names = [{**name, "log": min(name["log"], log_length)} for name in self.former_names]
