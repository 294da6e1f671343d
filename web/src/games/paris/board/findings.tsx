// What this round's Item has told, in words and on its card.
import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import { Icon } from "./Icon";
import type { View } from "../types";

export function findingInWords({ finding, marks, phase }: View, seats: Seat[]): string | null {
  if (!finding || phase !== "investigation") return null;
  const { item, seat, slot, other, right } = finding;
  const left = item === "cube" && other === null;
  const moved = item === "simon" && finding.marks.some((mark, owner) => mark !== marks[owner]);
  return t(`paris.found.${item}${left ? ".left" : moved ? ".moved" : ""}`, {
    name: nameOf(seats, seat ?? 0),
    slot: slot ?? "",
    other: other ?? "",
    count: right ?? 0,
    marks: finding.marks.map((mark, owner) => `${nameOf(seats, owner)} ${mark}`).join(", "),
  });
}

export function findingOn({ finding }: View, seats: Seat[], slot: number) {
  if (finding?.slot !== slot) return null;
  return (
    <span class={`pa-label ${finding.item}`}>
      <Icon name={finding.item} />{" "}
      {t(`paris.label.${finding.item}`, { name: nameOf(seats, finding.seat ?? 0) })}
    </span>
  );
}
