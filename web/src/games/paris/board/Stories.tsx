import { useState } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { Dialog } from "../../../shared/Dialog";
import { nameOf, seatColour, SeatName } from "../../../screens/seats";
import { Card, Picture } from "./Card";
import { chaptersOf } from "./chapters";
import { Icon } from "./Icon";
import { Token } from "./Token";
import type { Player, Pointing, View } from "../types";

interface Props {
  seats: Seat[];
  view: View;
  pointing?: Pointing;
}

export function Stories({ seats, view, pointing }: Props) {
  return (
    <div class="pa-stories" style={{ "--players": seats.length }}>
      {view.players.map((player, seat) => (
        <section
          key={seat}
          class={`pa-story ${pointing?.lifted === seat || view.to_tell[0] === seat ? "lit" : ""}`}
          style={{ "--seat": seatColour(seat) }}
          aria-label={t("paris.story.of", { name: nameOf(seats, seat) })}
        >
          <header>
            {pointing && pointing.marks[seat] === null && (
              <Token seats={seats} seat={seat} pointing={pointing} />
            )}
            <button class="pa-teller" disabled={!pointing?.onSeat} onClick={() => pointing?.onSeat?.(seat)}>
              <SeatName seats={seats} seat={seat} />
              {pointing?.marks[seat] && (
                <span class="pa-on">{t("paris.story.on", { slot: pointing.marks[seat] })}</span>
              )}
            </button>
            <Standing view={view} seat={seat} />
          </header>
          <Strip player={player} title={t("paris.story.of", { name: nameOf(seats, seat) })} />
          <Words player={player} />
        </section>
      ))}
    </div>
  );
}

/** One story's newest card and words. */
export function LastWords({ seats, view, seat }: { seats: Seat[]; view: View; seat: number }) {
  const player = view.players[seat]!;
  return (
    <div class="pa-last-words" style={{ "--seat": seatColour(seat) }}>
      <Strip player={player} title={t("paris.story.of", { name: nameOf(seats, seat) })} />
      <Words player={player} scrolls />
    </div>
  );
}

function Standing({ view, seat }: { view: View; seat: number }) {
  const [name, sign] =
    view.phase === "over"
      ? []
      : seat === view.main
        ? ["main", <Icon key="main" name="main" />]
        : view.phase === "investigation" && view.agreed.includes(seat)
          ? ["agreed", "✓"]
          : [];
  if (!name) return null;
  return (
    <span class={`pa-standing ${name}`} role="img" title={t(`paris.${name}`)} aria-label={t(`paris.${name}`)}>
      {sign}
    </span>
  );
}

function Strip({ player, title }: { player: Player; title: string }) {
  const [spread, setSpread] = useState(false);
  const chapters = chaptersOf(player);
  const older = player.cards?.slice(0, -1) ?? [];
  // With no older card to open, this one also holds what was told before a Redraw.
  const toldOfNewest = (older.length ? chapters.slice(-1) : chapters).flatMap(({ told }) => told);
  const words = (told: string[]) => told.map((text, index) => <Told key={index} text={text} />);
  return (
    <div class="pa-strip">
      {older.length > 0 && (
        <button
          class="pa-older"
          aria-label={t("paris.story.older", { count: older.length })}
          onClick={() => setSpread(true)}
        >
          {older.map((card) => (
            <span key={card}>
              <Picture card={card} />
            </span>
          ))}
        </button>
      )}
      <Card card={player.cards?.at(-1) ?? null}>{words(toldOfNewest)}</Card>
      {spread && (
        <Dialog title={title} class="pa-spread" onClose={() => setSpread(false)}>
          <ol>
            {chapters.map((chapter, index) => (
              <li key={index}>
                <Card card={chapter.card} />
                {words(chapter.told)}
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}

/** The newest narration. The older ones open with their cards. */
function Words({ player: { told }, scrolls }: { player: Player; scrolls?: boolean }) {
  const newest = told?.at(-1);
  return (
    <div class="pa-words" tabIndex={scrolls ? 0 : undefined}>
      {newest !== undefined && <Told text={newest} />}
      {!told && <p class="pa-aloud">{t("paris.story.captured")}</p>}
    </div>
  );
}

export function Told({ text }: { text: string }) {
  return text ? <p dir="auto">{text}</p> : <p class="pa-aloud">{t("paris.story.aloud")}</p>;
}
