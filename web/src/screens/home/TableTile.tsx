import type { ComponentChildren } from "preact";
import { useSecondsUntil } from "../../connection/time";
import type { Shapes } from "../../connection/types";
import { isRunningOut, lengthInWords, timeLeft } from "../../shared/durations";
import { listOf, t } from "../../shared/locales";
import { gameNamed } from "../registry";
import { isolated, SeatMark } from "../seats";
import { Dial } from "../table/Clock";
import "./tiles.css";

/** A table in a list, the player's or a group's. `seat` is the player's. */
export type Listed = Omit<Shapes["GroupTable"], "can_sit" | "deleted"> & { deleted?: boolean };

export const isOver = ({ status }: Listed) => status === "finished" || status === "abandoned";
export const awaitsYou = ({ seats, seat }: Listed) => !!seats[seat ?? -1]?.awaited;

export function nameIn({ kind, name }: Shapes["SeatSummary"]): string {
  return name ?? t(kind === "open" ? "seat.open" : "seat.forgotten");
}

/** Those that wait for the player come first, the most pressing of them at the top. */
export function byUrgency(a: Listed, b: Listed): number {
  const due = (table: Listed) => (awaitsYou(table) && table.deadline) || "9";
  return +awaitsYou(b) - +awaitsYou(a) || due(a).localeCompare(due(b)) || b.updated.localeCompare(a.updated);
}

function statusOf(table: Listed): string {
  const { status, round, seats } = table;
  if (status === "waiting")
    return t("lobby.waiting", { count: seats.filter(({ kind }) => kind === "open").length });
  if (awaitsYou(table)) return t("home.round_yours", { round });
  const names = seats.filter(({ awaited }) => awaited).map((seat) => isolated(nameIn(seat)));
  return names.length ? t("home.round_theirs", { round, names: listOf(names) }) : t("home.round", { round });
}

interface Props {
  table: Listed;
  group?: string;
  /** Buttons, under the rest. */
  children?: ComponentChildren;
}

/** A table that is not over. */
export function TableTile({ table, group, children }: Props) {
  const { Poster } = gameNamed(table.game);
  return (
    <li class={`tile ${awaitsYou(table) ? "yours glow" : ""}`}>
      <a class="your-game" href={`/t/${table.table}`}>
        <span class="tile-poster" aria-hidden="true">
          <Poster />
        </span>
        <span class="tile-title">
          <span>{t(`${table.game}.title`)}</span>
          {group && <bdi class="hint">{group}</bdi>}
        </span>
        <strong>{statusOf(table)}</strong>
        <Sitters table={table} />
        <TimeLeft table={table} />
      </a>
      {children}
    </li>
  );
}

/** Who sits there, with their points. Once it is over, the winners come first. */
export function Sitters({ table }: { table: Listed }) {
  const scored = !gameNamed(table.game).Keepsake;
  const sitters = [...table.seats.entries()]
    .filter(([, { kind, name }]) => name || kind !== "open")
    .sort(([, a], [, b]) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <span class="sitters">
      {sitters.map(([number, seat]) => (
        <span key={number} class="seat-name">
          <SeatMark seat={number} />
          <bdi>{nameIn(seat)}</bdi>
          {scored && seat.points !== null && <b>{seat.points}</b>}{" "}
        </span>
      ))}
    </span>
  );
}

function TimeLeft({ table: { clock, deadline } }: { table: Listed }) {
  const left = useSecondsUntil(deadline);
  if (!clock) return null;
  return (
    <span class={`tile-clock ${left !== null && isRunningOut(left, clock) ? "urgent" : ""}`}>
      <Dial share={(left ?? clock) / clock} />
      {left === null
        ? t("clock.each", { length: lengthInWords(clock) })
        : t("clock.left", { time: timeLeft(Math.min(left, clock)) })}
    </span>
  );
}
