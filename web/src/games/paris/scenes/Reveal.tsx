import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { nameOf, SeatMark } from "../../../screens/seats";
import { whyOf } from "../asides";
import { Outcomes } from "../board/Outcomes";
import { Remark } from "../board/Remark";
import { describe } from "../describe";
import { Icon } from "../board/Icon";
import { Scene } from "./Scene";
import { Slots } from "../board/Slots";
import type { Clue, Place, Reveal as Resolved } from "../types";
import type { Revealing } from "../shown";

export function Reveal({ seats, place, revealing }: { seats: Seat[]; place: Place; revealing: Revealing }) {
  const { reveal, past, turned, finished } = revealing;
  const { view } = place;
  const lit = finished ? null : past.at(-1)?.slot;
  const events = (lit ? past.slice(-1) : past.slice(turned)).flatMap((beat) => beat.lines);
  const why = lit && whyOf(place.asides, reveal.round, lit);
  const right = reveal.pairing.filter((slot, seat) => reveal.marks[seat] === slot).length;
  const prompt =
    finished || past.length > turned
      ? t("paris.reveal.score", { right, total: seats.length })
      : turned
        ? verdictInWords(reveal, turned, seats)
        : t("paris.reveal.begins", { name: nameOf(seats, reveal.main) });
  const buttons = (
    <button
      key={finished}
      class={`button ${finished ? "primary" : ""}`}
      onClick={finished ? revealing.close : revealing.skip}
    >
      {t(finished ? "paris.reveal.continue" : "paris.reveal.skip")}
    </button>
  );
  return (
    <Scene
      name="reveal"
      aside={events.map((line) => describe(line, seats)).join(" ")}
      pointing={{ marks: reveal.marks }}
      note={why && <Remark key={lit} aside={why} seats={seats} />}
      below={<Outcomes {...{ seats, place, reveal, turned, lit }} />}
      {...{ seats, view, prompt, buttons }}
    >
      <Verdicts seats={seats} reveal={reveal} turned={turned} clues={view.clues} />
    </Scene>
  );
}

function verdictInWords({ pairing, marks }: Resolved, slot: number, seats: Seat[]): string {
  const owner = pairing.indexOf(slot);
  const verdict = owner < 0 ? "beast" : marks[owner] === slot ? "right" : "wrong";
  return t(`paris.reveal.${verdict}`, { slot, name: nameOf(seats, owner) });
}

interface VerdictsProps {
  seats: Seat[];
  reveal: Resolved;
  turned: number;
  clues?: Clue[];
}

/** A round's cards, the first few of them with whose they were. */
export function Verdicts({ seats, reveal, turned, clues }: VerdictsProps) {
  const label = (slot: number) => {
    if (slot > turned) return null;
    const owner = reveal.pairing.indexOf(slot);
    if (owner < 0) {
      return (
        <span class="pa-verdict beast">
          <Icon name="beast" /> {t("paris.reveal.beasts")}
        </span>
      );
    }
    const right = reveal.marks[owner] === slot;
    return (
      <span
        class={`pa-verdict ${right ? "right" : "wrong"}`}
        role="img"
        aria-label={verdictInWords(reveal, slot, seats)}
      >
        <b>{right ? "✓" : "✗"}</b>
        <span class="seat-name">
          <SeatMark seat={owner} /> <bdi>{seats[owner]?.name}</bdi>
        </span>
      </span>
    );
  };
  return (
    <Slots
      seats={seats}
      cards={reveal.slots}
      pointing={{ marks: reveal.marks }}
      clues={clues}
      label={label}
    />
  );
}
