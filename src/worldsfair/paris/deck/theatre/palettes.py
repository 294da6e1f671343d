"""The colours of the sky, from which every plane takes its tint."""

from dataclasses import dataclass

GOLD, RED, PALE, WHITE = "#ffd166", "#e5383b", "#fff3d6", "#f4f8ff"
ACCENTS = {
    "gold": GOLD,
    "red": RED,
    "pale": PALE,
    "white": WHITE,
    "green": "#7be08a",
    "blue": "#8fe3ff",
    "pink": "#ff9ec4",
    "orange": "#ff8c42",
}
# From the back of the stage to the front, each with how far its tint is from black toward the sky's.
PLANES = {"sky": 0.84, "far": 0.66, "mid": 0.36, "near": 0.0, "front": 0.0}


def mix(a: str, b: str, share: float) -> str:
    channels = ((int(a[i : i + 2], 16), int(b[i : i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(x + (y - x) * share):02x}" for x, y in channels)


@dataclass(frozen=True)
class Palette:
    zenith: str
    sky: str
    horizon: str
    light: str
    shade: str
    ink: str
    starry: bool = True

    def tint(self, distance: float) -> str:
        """Ink at 0, the horizon at 1. Going by way of the shade keeps the middle planes from turning grey."""
        if distance < 0.45:
            return mix(self.ink, self.shade, distance / 0.45)
        haze = mix(self.shade, self.sky, 0.6)
        if distance < 0.65:
            return mix(self.shade, mix(haze, self.horizon, 0.2), (distance - 0.45) / 0.2)
        return mix(mix(haze, self.horizon, 0.2), self.horizon, (distance - 0.65) / 0.35)


PALETTES = {
    "dusk": Palette("#17215c", "#6a5aa8", "#ffb199", "#fff1cf", "#43347a", "#0d0a1f"),
    "midnight": Palette("#08143a", "#1f56a3", "#8fd3f0", "#f2faff", "#173c7c", "#050a1c"),
    "ember": Palette("#4a1238", "#d4453a", "#ffc46b", "#fff0bd", "#82243a", "#170611", False),
    "absinthe": Palette("#06302f", "#1d8a6e", "#d3f0a0", "#fbffd6", "#125a4e", "#041413"),
    "violet": Palette("#1e0f45", "#7a3aa6", "#f7a8d8", "#fff0e6", "#4d2178", "#10061e"),
    "gold": Palette("#9a4a1c", "#eda13a", "#ffe9a6", "#fffbe6", "#8f4a22", "#1e0e08", False),
    "dawn": Palette("#4a7fb5", "#e9a6ae", "#ffe6b8", "#fffaea", "#75558a", "#1a1128", False),
    "lagoon": Palette("#05284a", "#0f8aa3", "#a6f2e0", "#f0fff7", "#0b5270", "#03121f"),
    "frost": Palette("#26386b", "#7fa3d1", "#eef4fb", "#ffffff", "#45608f", "#0b1226"),
    "rose": Palette("#5a1650", "#e0587f", "#ffd3b0", "#fff5e0", "#8a2a60", "#1c0718", False),
    "storm": Palette("#141f2b", "#4d7580", "#e6e3ae", "#fffde3", "#2d4a57", "#070d12", False),
    "wine": Palette("#1f0618", "#96203f", "#ff9466", "#ffe3b3", "#5c1230", "#10030b"),
    "peacock": Palette("#0d3552", "#3a9a9c", "#ffd98a", "#fff8dc", "#1d5a6b", "#07141d"),
    "candle": Palette("#2a1210", "#b5622a", "#ffd98c", "#fff6d9", "#66301c", "#140807"),
    "noon": Palette("#2a7fb8", "#7fcbd6", "#fdf3cf", "#fffef2", "#33708c", "#0a1b28", False),
}
