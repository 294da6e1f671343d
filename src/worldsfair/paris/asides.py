"""Who may ask the bots for advice, and who may hear what they say beside the chat."""

from worldsfair.core.asides import AsideRules
from worldsfair.core.messages import Message
from worldsfair.paris.shapes import ParisAside, ParisView


def audible(view: ParisView, aside: ParisAside) -> bool:
    if view["phase"] == "over":
        return True
    if aside["round"] == view["round"]:  # P7, P8
        # The Main Investigator could watch as a spectator too.
        return aside["kind"] == "advice" and view["seat"] not in (None, view["main"])
    if not view["final"]:
        return True
    # P14. Advice may name a card that a captured seat went on to win, and a model may speak of any story.
    return (
        aside["round"] == view["round"] - 1
        and aside["kind"] == "why"
        and not aside.get("from_model")
        and not view["players"][aside["seat"]]["captured"]
    )


def why_no_advice(view: ParisView, about: int | None) -> Message | None:
    if view["phase"] != "investigation" or view["seat"] not in view["to_act"]:
        return Message("advice_not_investigating", "Advice is for those who are investigating.")
    if None in view["marks"]:
        return Message("advice_too_soon", "Put every token on a card first, and then ask for advice.")
    if about is not None and not 0 <= about < len(view["players"]):
        return Message("advice_no_such_story", "There is no such story to ask about.")
    return None


def advisers(view: ParisView) -> list[int]:
    return view["to_act"]


ASIDES = AsideRules(audible, why_no_advice, advisers)
