import type { ComponentChildren } from "preact";
import type { Seat } from "../../../connection/types";
import { seatColour, SeatMark } from "../../../screens/seats";
import { asideInWords } from "../asides";
import type { Aside } from "../types";

interface Props {
  aside: Pick<Aside, "by" | "text">;
  seats: Seat[];
  children?: ComponentChildren;
}

/** What a bot says, as a speech bubble. */
export function Remark({ aside, seats, children }: Props) {
  return (
    <div class="pa-remark paper" style={{ "--seat": seatColour(aside.by) }}>
      <p>
        <strong>
          <SeatMark seat={aside.by} /> <bdi>{seats[aside.by]?.name}</bdi>
        </strong>{" "}
        <bdi>{asideInWords(aside, seats)}</bdi>
      </p>
      {children}
    </div>
  );
}
