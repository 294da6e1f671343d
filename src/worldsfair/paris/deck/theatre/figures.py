"""A jointed shadow puppet: tapered limbs under a costume, bent to a pose."""

import math

from .costumes import COSTUMES, HEADS, Costume
from .outlines import Box
from .palettes import PALE, RED
from .pen import Point, curve, fill, line, move, oval, pair, polar, taper, through, turned
from .poses import POSES, Pose

# Bodies are drawn about the hip.
_CHEST = (
    "M-5.6 3C-6.4-5-4-9-4.6-14C-7.6-22-7.6-29-3.4-32.6L-3.2-35.4L2.6-34L3.4-31.4"
    "C8.4-28 8.6-21 6-13C5.4-8 6.4-3 6 3z"
)
_BODICE = (
    "M-4.6 1C-5-5-2.6-9-2.8-13C-3.4-18-6.4-24-4.6-29Q-2.4-31-2-34H1.6Q1.6-31 3-29.6"
    "C5-27.6 8-25 7.4-22C6.6-19 3.4-18 3-13C3-9 5-5 4.6 1z"
)
_SMOCK = "M-5 1L-3.8-14Q-6.4-28-2-33H2Q6.4-28 4-14L5 1z"
_RIBS = "M-1 0Q-4-14-1-33M-6-29H5M-6-25Q1-27 7-23M-6-21Q1-23 7-19M-5.6-17Q1-19 6-15M-4-13Q1-15 4-12"


def draw_figure(name: str, pose_name: str, head: str) -> tuple[str, Box, dict[str, Point]]:
    """The figure, the box about it, and where its hands are."""
    costume, pose = COSTUMES[name], POSES[pose_name]
    shoulder, neck = _on_body(pose, 0, -28), _on_body(pose, 0, -33.5)
    parts = [_body(costume, pose), _clothes(costume, pose)]
    if costume.cut != "legless":
        parts += [_leg(costume, pose.hip, foot) for foot in (pose.back_foot, pose.front_foot)]
    hands = {}
    for side, target in (("back", pose.back_hand), ("front", pose.front_hand)):
        # An arm that is raised behind bends the other way, or it would look broken.
        bend = -1 if target[0] < shoulder[0] and target[1] < shoulder[1] else 1
        elbow, hands[side] = _joint(shoulder, target, 16.5, bend)
        parts.append(_arm(costume, shoulder, elbow, hands[side]))
    face = move(HEADS[head or costume.head], 0.6, -6.4)
    parts.append(move(face, *neck, costume.head_size, pose.lean + pose.nod))
    x = (pose.hip[0] + neck[0]) / 2
    return "".join(parts), (x - 20, neck[1] - 16, x + 20, 0), hands


def _on_body(pose: Pose, x: float, y: float) -> Point:
    dx, dy = turned((x, y), pose.lean)
    return pose.hip[0] + dx, pose.hip[1] + dy


def _heading(a: Point, b: Point) -> float:
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def _along(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _joint(root: Point, target: Point, bone: float, bend: int) -> tuple[Point, Point]:
    """The elbow or knee between two bones of one length, and the point that they reach."""
    span = min(math.dist(root, target), 2 * bone)
    heading = _heading(root, target)
    angle = math.degrees(math.acos(span / 2 / bone))
    return polar(*root, bone, heading + bend * angle), polar(*root, span, heading)


def _arm(costume: Costume, shoulder: Point, elbow: Point, hand: Point) -> str:
    widths = (5.2, 3.1, 1.9) if costume.slender else (5.8, 4.4, 3.3)
    top, middle, cuff = (w * costume.girth for w in widths)
    wrist = _along(elbow, hand, 0.8)
    palm = fill("M0-1L2-1.4L3.4-3L4.2-2.6L3.6-1.2L6.6-.8Q7.2 .6 5.6 1.2Q2.4 2.2 0 1z")
    sleeve = taper([shoulder, elbow], (top, middle)) + taper([elbow, wrist], (middle, cuff))
    return fill(sleeve) + move(palm, *wrist, 1, _heading(elbow, hand))


def _leg(costume: Costume, hip: Point, foot: Point) -> str:
    knee, ankle = _joint(hip, foot, 24.4, -1)
    widths = (8, 4.2, 4.6, 2.1) if costume.slender else (9.6, 6, 5.6, 3.9)
    thigh, joint, calf, cuff = (w * costume.girth for w in widths)
    shin = taper([knee, _along(knee, ankle, 0.35), ankle], (joint, calf, cuff))
    pointed = costume.cut == "tutu"
    tilt = _heading(knee, ankle) - (20 if pointed else 75) if foot[1] < -3.5 or pointed else 0
    shoe = fill("M-2.2-2H1.8Q3.4 0 7 .6Q8.4 1.4 7.8 2.3H1.4L.6 1.6V2.3H-2.4z")
    return fill(taper([hip, knee], (thigh, joint)) + shin) + move(
        shoe, *ankle, 0.8 if costume.slender else 1, tilt
    )


def _body(costume: Costume, pose: Pose) -> str:
    if costume.cut == "bones":
        return move(line(_RIBS, 1.9) + fill(oval(0, -2, 5.4, 3.6)), *pose.hip, 1, pose.lean)
    trunk = fill(_SMOCK if costume.cut == "frock" else _BODICE if costume.slender else _CHEST)
    if costume.cut == "tails":
        trunk += fill("M2.4-33L3.4-31Q7-28 7-22Q3-26 1.4-31z", PALE)
    return move(f'<g transform="scale({costume.girth} 1)">{trunk}</g>', *pose.hip, 1, pose.lean)


def _clothes(costume: Costume, pose: Pose) -> str:
    x, y = pose.hip
    wind = pose.wind
    back, front = _on_body(pose, -3, -12), _on_body(pose, 3, -12)
    knee = _joint(pose.hip, pose.front_foot, 24.4, -1)[0]
    svg = ""
    if costume.cape:
        tip = (x - 20 - 22 * wind, min(y + 10 - 20 * wind, 0))
        hem = (
            f"Q{pair((tip[0] + 8, tip[1] - 1))} {pair((tip[0] + 9, tip[1] + 5))}"
            f"Q{pair((x - 8, y + 2))} {pair((x, y + 6))}"
        )
        svg += fill(curve([_on_body(pose, 0, -34), _on_body(pose, -10 - 4 * wind, -25), tip]) + hem + "z")
    if costume.cut == "tails":
        tip = (x - 11 - 17 * wind, min(y + 24 - 20 * wind, 0))
        svg += fill(
            curve([_on_body(pose, -4, -15), (x - 8.5 - 4 * wind, y - 1), tip])
            + f"Q{pair((x - 2, y + 16 - 8 * wind))} {pair((x + 3, y))}z"
        )
    elif costume.cut == "coat":
        tip = (x - 15 - 14 * wind, min(y + 27 - 12 * wind, 0))
        outline = curve([_on_body(pose, -5, -18), (x - 9 - 4 * wind, y + 2), tip])
        svg += fill(
            f"{outline}"
            f"L{pair((x - 1, min(y + 26, 0)))} {pair((x + 7, y + 4))} {pair(_on_body(pose, 6, -14))}z"
        )
    elif costume.cut == "jacket":
        hem = fill("M-5-16L-8.6 3Q0 6 8.4 2L6-16z")
        if costume.neckerchief:
            hem += fill("M-3.4-35L3-33L3-30.4L-3.4-32L-10-28L-8-33L-12-35z", RED)
        svg += move(f'<g transform="scale({costume.girth} 1)">{hem}</g>', x, y, 1, pose.lean)
    elif costume.cut == "frock":
        flare = 16
        tail = (x - flare - 14 * wind, min(y + 23 - 12 * wind, 0))
        lap = (max(knee[0] + 4, x + flare - 3), knee[1] - 2)
        svg += fill(
            curve([back, (x - flare * 0.65 - 4 * wind, y + 1), tail])
            + f"Q{pair((x, min(y + 30, 0)))} {pair(lap)}Q{pair(((x + lap[0]) / 2 + 5, y - 1))} {pair(front)}z"
        )
    elif costume.cut == "tutu":
        frill = [polar(0, -14, 27 if i % 2 else 24.5, 32 + i * 116 / 16) for i in range(17)]
        svg += move(
            fill(through([(3, -11), (12, -6), *frill, (-12, -6), (-3, -11)]) + "z"), x, y, 1, pose.lean
        )
    elif costume.cut in ("bustle", "robe"):
        svg += _gown(pose, back, front, knee, costume.cut == "bustle")
    return svg


def _gown(pose: Pose, back: Point, front: Point, knee: Point, bustle: bool) -> str:
    x, y = pose.hip
    lift = 12 * max(pose.wind - 0.5, 0)
    train = (min(x - 27 - 12 * pose.wind, pose.back_foot[0] + 2), -2.4 * lift)
    toe = (max(pose.front_foot[0] + 3, x + 13), min(pose.front_foot[1] + 1.5 - lift, 0))
    if bustle:
        rear = [
            back,
            (x - 13, y - 7),
            (x - 19, y + 3),
            (x - 18 - 5 * pose.wind, y * 0.68),
            (x - 21 - 9 * pose.wind, y * 0.3 - lift),
            train,
        ]
    else:
        rear = [_on_body(pose, -6, -30), (x - 13, y), (x - 18, y * 0.35), train]
    hem = ""
    for i in range(1, 7):
        dip, end = _along(train, toe, (i - 0.5) / 6), _along(train, toe, i / 6)
        hem += f"Q{pair((dip[0], dip[1] + 3))} {pair(end)}"
    lap = (max(knee[0] + 4, x + 9), knee[1] - 2)
    outline = curve(rear) + hem + curve([toe, lap, (x + 7.5, y - 4), front], "L") + "z"
    bow = fill("M0 0C-3-8-10-7-9-2C-13-1-12 5-6 4z") if bustle else ""
    return fill(outline) + move(bow, back[0] - 3, back[1] + 3)
