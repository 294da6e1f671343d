import type { Seat } from "../../../connection/types";
import { listOf, t, type Values } from "../../../shared/locales";
import { nameOf, namesOf } from "../../../screens/seats";
import { cardName } from "./cards";
import type { Line } from "../types";

function names(cards: string[]): string {
  return listOf(cards.map((card) => cardName(card)));
}

/** A line of the log in plain words. */
export function describe(line: Line, seats: Seat[]): string | null {
  const say = (values: Values = {}, key: string = line.key) =>
    t(`bruxelles.log.${key}`, { name: "seat" in line ? nameOf(seats, line.seat) : "", ...values });

  switch (line.key) {
    case "round":
    case "majorities":
      return say({ round: line.round });
    case "place":
      return say({ card: cardName(line.card), value: line.value, space: line.space.toUpperCase() });
    case "visit":
      return say({ site: t(`bruxelles.site.${line.place}.the`), cards: listOf(line.cards) });
    case "pass":
    case "income":
      return say({ bef: line.bef });
    case "use":
    case "hire":
    case "dismiss":
    case "already_hired":
    case "cannot_build":
      return say({ card: cardName(line.card) });
    case "choose":
      return say({ action: t(`bruxelles.action.${line.action}`) });
    case "keep":
      return say(
        { card: cardName(line.card), other: names(line.discarded) },
        line.discarded.length ? "keep" : "keep_only",
      );
    case "sell":
      return say({ card: cardName(line.card), bef: line.bef });
    case "build":
      return say({ card: cardName(line.card), paid: names(line.paid), vp: line.vp });
    case "exhibit":
      return say({ card: cardName(line.card), vp: line.vp });
    case "free":
    case "jail":
      return say({ card: line.card });
    case "advance":
    case "track_full":
      return say({ track: t(`bruxelles.track.${line.track}`), value: line.value });
    case "reshuffle":
      return say({ pile: t(`bruxelles.pile.${line.pile}`) });
    case "column": {
      const [leader] = line.leaders;
      const column = line.column.toUpperCase();
      if (leader === undefined) return say({ column }, line.neutral ? "column_neutral" : "column_empty");
      const total = line.totals[leader] ?? 0;
      return say({ column, total, names: namesOf(seats, line.leaders), count: line.leaders.length });
    }
    case "arms": {
      const gains = line.leaders.map((seat, index) =>
        say({ name: nameOf(seats, seat), vp: line.vp[index] ?? 0 }, "gain"),
      );
      return say(
        { block: blockName(line.spaces), gains: listOf(gains) },
        gains.length ? "arms" : "arms_nobody",
      );
    }
    case "arrests":
      return line.leaders.length
        ? say({ names: namesOf(seats, line.leaders), count: line.leaders.length })
        : say({}, "arrests_nobody");
    case "score_nobles":
      return say(
        { bef: line.bef, unpaid: names(line.unpaid), vp: -line.vp },
        line.unpaid.length ? "score_unpaid" : line.key,
      );
    case "score_houses":
      return say({ count: line.count, each: line.each, vp: line.vp });
    case "score_materials":
    case "score_expo":
      return say({ vp: line.vp });
    case "score_bonuses":
      return say({
        vp: line.vp,
        column: line.column.toUpperCase(),
        half: t(`bruxelles.half.${line.half}.for`),
      });
    case "end": {
      const vp = Math.max(...line.scores);
      const won = say({ names: namesOf(seats, line.winners), count: line.winners.length, vp });
      return line.tie_break && line.tie_break !== "shared"
        ? `${won} ${say({}, `tie_${line.tie_break}`)}`
        : won;
    }
    default:
      return say();
  }
}

export function blockName(spaces: string[]): string {
  return `${spaces[0]}–${spaces.at(-1)}`.toUpperCase();
}
