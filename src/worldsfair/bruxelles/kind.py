"""The game's entry in the registry, but for its coach and puzzles, which need this to load records."""

from worldsfair.bruxelles.bots import ladder, make_bot
from worldsfair.bruxelles.edition import EDITIONS
from worldsfair.bruxelles.game import Bruxelles
from worldsfair.bruxelles.shapes.lessons import BruxellesFinding
from worldsfair.bruxelles.shapes.log import BruxellesEntry
from worldsfair.bruxelles.shapes.puzzles import BruxellesExplanation
from worldsfair.bruxelles.shapes.reasons import BruxellesReason
from worldsfair.bruxelles.shapes.view import BruxellesResult, BruxellesView
from worldsfair.bruxelles.text.board import draw
from worldsfair.core.kind import GameKind

WITHOUT_COACH = GameKind(
    name=Bruxelles.name,
    title="Bruxelles 1897",
    players=range(2, 5),
    editions=EDITIONS,
    game=Bruxelles,
    make_bot=make_bot,
    ladder=tuple(ladder.LADDER),
    out_of_reach=ladder.out_of_reach,
    same_views=True,
    draw=draw,
    view_type=BruxellesView,
    entry_type=BruxellesEntry,
    result_type=BruxellesResult,
    reason_type=BruxellesReason,
    explanation_type=BruxellesExplanation,
    finding_type=BruxellesFinding,
)
