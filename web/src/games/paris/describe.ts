import type { Seat } from "../../connection/types";
import { t } from "../../shared/locales";
import { nameOf, namesOf } from "../../screens/seats";
import type { Line } from "./types";

export function describe(line: Line, seats: Seat[]): string {
  const group = Array.isArray(line.right) ? line.right : line.seats;
  const variant = line.face ?? line.ending ?? (group?.length === 0 ? "nobody" : null);
  return t(`paris.log.${line.key}${variant ? `.${variant}` : ""}`, {
    name: nameOf(seats, line.seat ?? 0),
    owner: nameOf(seats, line.owner ?? 0),
    names: namesOf(seats, group ?? []),
    item: line.item ? t(`paris.item.${line.item}`) : "",
    round: line.round ?? "",
    slot: line.slot ?? "",
    other: line.other ?? "",
    count: group?.length ?? (typeof line.right === "number" ? line.right : (line.count ?? 0)),
    total: seats.length,
  });
}
