import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../connection/types";
import { t } from "../locales";
import { nameOf, seatColour, SeatName } from "../table/seats";
import { Card } from "./Card";
import { chaptersOf } from "./chapters";
import { Icon } from "./Icon";
import { Token } from "./Token";
import type { Player, Pointing, View } from "./types";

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
          <Strip player={player} />
          <Words player={player} />
        </section>
      ))}
    </div>
  );
}

function Standing({ view, seat }: { view: View; seat: number }) {
  const [name, sign] =
    view.phase === "over"
      ? []
      : seat === view.main
        ? ["main", <Icon key="main" name="main" />]
        : view.agreed.includes(seat)
          ? ["agreed", "✓"]
          : [];
  if (!name) return null;
  return (
    <span class={`pa-standing ${name}`} role="img" title={t(`paris.${name}`)} aria-label={t(`paris.${name}`)}>
      {sign}
    </span>
  );
}

function Strip({ player }: { player: Player }) {
  const chapters = chaptersOf(player);
  const cards = player.cards ?? Array.from({ length: Math.max(1, Math.min(player.row + 1, 3)) }, () => null);
  return (
    <ol class="pa-strip">
      {cards.map((card, index) => (
        <li key={card ?? `back ${index}`}>
          <Card card={card}>
            {chapters
              .findLast((chapter) => chapter.card === card)
              ?.told.map((text, n) => (
                <Told key={n} text={text} />
              ))}
          </Card>
        </li>
      ))}
    </ol>
  );
}

function Words({ player }: { player: Player }) {
  const element = useRef<HTMLDivElement>(null);
  const count = player.told?.length;
  // The newest narration matters most, so it is the one in sight.
  useLayoutEffect(() => {
    const box = element.current;
    if (box) box.scrollTop = (box.lastElementChild as HTMLElement | null)?.offsetTop ?? 0;
  }, [count]);
  return (
    <div ref={element} class="pa-words" tabIndex={count === 0 ? undefined : 0}>
      {player.told?.map((text, index) => <Told key={index} text={text} />) ?? (
        <p class="pa-aloud">{t("paris.story.captured")}</p>
      )}
    </div>
  );
}

export function Told({ text }: { text: string }) {
  return text ? <p dir="auto">{text}</p> : <p class="pa-aloud">{t("paris.story.aloud")}</p>;
}
