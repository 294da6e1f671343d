import type { ComponentChildren } from "preact";
import type { Seat } from "../../../connection/types";
import { seatColour, SeatMark } from "../../../screens/seats";
import { useChatWords } from "../../../screens/table/history";
import { t } from "../../../shared/locales";
import { Picture } from "../board/Card";
import type { Shown } from "../shown";
import type { Clue, Marks, Player } from "../types";

export function Name({ seats, seat }: { seats: Seat[]; seat: number }) {
  return (
    <span class="seat-name">
      <SeatMark seat={seat} /> <bdi>{seats[seat]?.name}</bdi>
    </span>
  );
}

/** The last thing that a player has told, unless it lies face down. */
export function LastWords({ player: { told } }: { player: Player }) {
  const text = told?.at(-1);
  if (text) return <p dir="auto">{text}</p>;
  return <p class="pa-tv-quiet">{t(told ? "paris.story.aloud" : "paris.story.captured")}</p>;
}

interface CardsProps {
  seats: Seat[];
  cards: (number | null)[];
  marks: Marks;
  clues: Clue[];
  lit?: number | null;
  /** Laid over a card. */
  label: (slot: number) => ComponentChildren;
}

/** The round's new cards, and the tokens on them. */
export function Cards({ seats, cards, marks, clues, lit, label }: CardsProps) {
  return (
    <ol class="pa-tv-cards" style={{ "--slots": cards.length }} aria-label={t("paris.new_cards")}>
      {cards.map((card, index) => {
        const slot = index + 1;
        const owner = marks.indexOf(slot);
        return (
          <li key={slot} class={slot === lit ? "lit" : ""}>
            <div>
              <Picture card={card} clues={clues.filter((clue) => clue.slot === slot)} />
              <b class="pa-tv-number">{slot}</b>
              {label(slot)}
            </div>
            {owner >= 0 && (
              <span key={owner} class="pa-tv-token" style={{ "--seat": seatColour(owner) }}>
                <Name seats={seats} seat={owner} />
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** What bots have said since a line of the chat. People in the room say theirs aloud. */
export function Remarks({ shown: { seats, place }, after }: { shown: Shown; after: number }) {
  const wordsOf = useChatWords(seats);
  return place.chat
    .filter(({ by_bot, number }) => by_bot && number > after)
    .slice(-2)
    .map((line) => (
      <p key={line.number} class="pa-tv-remark">
        <Name seats={seats} seat={line.seat} /> <bdi>{wordsOf(line)}</bdi>
      </p>
    ));
}
