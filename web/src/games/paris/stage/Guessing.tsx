import type { Seat } from "../../../connection/types";
import { nameOf, namesOf, seatColour } from "../../../screens/seats";
import { FitText } from "../../../shared/FitText";
import { t } from "../../../shared/locales";
import { Picture } from "../board/Card";
import { findingInWords, findingOn } from "../board/findings";
import { Icon } from "../board/Icon";
import type { Shown } from "../shown";
import type { View } from "../types";
import { Cards, LastWords, Name } from "./parts";

/** From the new cards to the last agreement: the cards above, and every story below. */
export function Guessing({ shown: { seats, place }, heard }: { shown: Shown; heard?: number }) {
  const { view } = place;
  const finding = findingInWords(view, seats);
  return (
    <section class="pa-tv-guessing" data-stage="guessing">
      <h2>{headline(view, seats)}</h2>
      {finding && <p class="pa-tv-note">{finding}</p>}
      <Cards
        seats={seats}
        cards={view.slots}
        marks={view.marks}
        clues={view.clues}
        label={(slot) => findingOn(view, seats, slot)}
      />
      <div class="pa-tv-stories" data-count={seats.length}>
        {view.players.map((player, seat) => (
          <article key={seat} class={seat === heard ? "lit" : ""} style={{ "--seat": seatColour(seat) }}>
            <Picture card={player.cards?.at(-1) ?? null} />
            <h3>
              <Name seats={seats} seat={seat} />
              {seat === view.main ? <Icon name="main" /> : view.agreed.includes(seat) && <b>✓</b>}
            </h3>
            <FitText least={0.75}>
              <LastWords player={player} />
            </FitText>
          </article>
        ))}
      </div>
    </section>
  );
}

function headline({ phase, main, to_act, agreed, marks, final, finding }: View, seats: Seat[]): string {
  const name = nameOf(seats, main);
  if (phase === "pairing") return t("paris.pair.theirs", { name });
  if (phase === "show") return t("paris.show.theirs", { name });
  if (phase === "swap") return t("paris.swap.theirs", { name, slot: finding?.slot ?? "" });
  if (phase === "become") return t("paris.become.theirs", { name: nameOf(seats, to_act[0] ?? main) });
  if (marks.includes(null)) return t(final ? "stage.guess.final" : "stage.guess", { name });
  const waiting = to_act.filter((seat) => !agreed.includes(seat));
  // Bots go along with the people.
  const people = waiting.filter((seat) => seats[seat]?.kind !== "bot");
  return t("paris.guess.waiting", { names: namesOf(seats, people.length ? people : waiting) });
}
