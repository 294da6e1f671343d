"""Bruxelles 1897, by Etienne Espreman. Comments cite docs/bruxelles.md by rule number."""

from dataclasses import replace

from worldsfair.bruxelles.coach import BruxellesCoach
from worldsfair.bruxelles.kind import WITHOUT_COACH
from worldsfair.bruxelles.puzzles import BruxellesPuzzles

KIND = replace(WITHOUT_COACH, coach=BruxellesCoach(), puzzles=BruxellesPuzzles())
