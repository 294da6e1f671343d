"""Each seat's story as a bot has seen it, which outlasts the cards being turned face down (P14)."""

from typing import NamedTuple

from worldsfair.paris.shapes import ParisView


class Story(NamedTuple):
    cards: tuple[int, ...] = ()
    told: tuple[str, ...] = ()
    """Oldest first. One that was spoken aloud, or never told, is empty."""

    @property
    def latest(self) -> str:
        return self.told[-1] if self.told else ""


class Memory:
    def __init__(self) -> None:
        self._stories: dict[int, Story] = {}
        self._slots: dict[int, list[int]] = {}

    def observe(self, view: ParisView) -> None:
        for seat, player in enumerate(view["players"]):
            if player["cards"] is not None:
                self._stories[seat] = Story(tuple(player["cards"]), tuple(player["told"] or ()))
        if view["slots"]:
            self._slots[view["round"]] = list(view["slots"])

    def stories(self, view: ParisView) -> list[Story]:
        return [self._story(view, seat) for seat in range(len(view["players"]))]

    def _story(self, view: ParisView, seat: int) -> Story:
        story, reveal = self._stories.get(seat, Story()), view["reveal"]
        if view["players"][seat]["cards"] is not None or not reveal or reveal["round"] not in self._slots:
            return story
        # A card won just before the capture was seen only in its slot, and nothing was told about it.
        slot = reveal["pairing"][seat]
        card = self._slots[reveal["round"]][slot - 1]
        if reveal["marks"][seat] == slot and card not in story.cards:
            return Story((*story.cards, card), (*story.told, ""))
        return story
