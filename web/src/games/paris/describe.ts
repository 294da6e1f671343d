import type { Seat } from "../../connection/types";
import { t, type Values } from "../../shared/locales";
import { nameOf, namesOf } from "../../screens/seats";
import type { Line } from "./types";

export function describe(line: Line, seats: Seat[]): string {
  const values: Values = { total: seats.length };
  if ("seat" in line) values.name = nameOf(seats, line.seat);
  if ("owner" in line) values.owner = nameOf(seats, line.owner ?? 0);
  if ("item" in line) values.item = t(`paris.item.${line.item}`);
  if ("round" in line) values.round = line.round;
  if ("slot" in line) values.slot = line.slot ?? "";
  if ("other" in line) values.other = line.other;
  if ("count" in line) values.count = line.count;
  if (line.key === "simon") values.count = line.right ?? 0;
  const group = line.key === "reveal" ? line.right : "seats" in line ? line.seats : null;
  if (group) Object.assign(values, { names: namesOf(seats, group), count: group.length });
  const variant =
    "face" in line ? line.face : "ending" in line ? line.ending : group?.length === 0 ? "nobody" : null;
  return t(`paris.log.${line.key}${variant ? `.${variant}` : ""}`, values);
}
