import { nameOf, seatColour } from "../../../screens/seats";
import { FitText } from "../../../shared/FitText";
import { t } from "../../../shared/locales";
import { asideInWords, whyOf } from "../asides";
import { Picture } from "../board/Card";
import { Icon } from "../board/Icon";
import { describe } from "../describe";
import type { Beat, Revealing, Shown } from "../shown";
import type { Line, Reveal } from "../types";
import { Cards, LastWords, Name, Remarks } from "./parts";

interface Props {
  shown: Shown;
  revealing: Revealing;
}

function verdictOf({ pairing, marks }: Reveal, slot: number): "beast" | "right" | "wrong" {
  const owner = pairing.indexOf(slot);
  return owner < 0 ? "beast" : marks[owner] === slot ? "right" : "wrong";
}

/** The reveal: one card at a time, and then what the Beast does. */
export function Turning({ shown, revealing }: Props) {
  const { seats, place } = shown;
  const { reveal, past, turned } = revealing;
  const beat = past.at(-1);
  const label = (slot: number) => {
    const verdict = verdictOf(reveal, slot);
    return (
      slot <= turned && (
        <span class={`pa-tv-verdict ${verdict}`}>
          {verdict === "beast" ? <Icon name="beast" /> : verdict === "right" ? "✓" : "✗"}
          {verdict === "wrong" && <Name seats={seats} seat={reveal.pairing.indexOf(slot)} />}
        </span>
      )
    );
  };
  return (
    <section class="pa-tv-turning" data-stage="reveal">
      <Cards
        seats={seats}
        cards={reveal.slots}
        marks={reveal.marks}
        clues={place.view.clues}
        lit={beat?.slot}
        label={label}
      />
      {!beat ? (
        <div class="pa-tv-event">
          <h2>{t("paris.reveal.begins", { name: nameOf(seats, reveal.main) })}</h2>
        </div>
      ) : beat.slot ? (
        <Turned key={beat.slot} shown={shown} reveal={reveal} beat={beat} slot={beat.slot} />
      ) : (
        <Events shown={shown} revealing={revealing} />
      )}
    </section>
  );
}

function Turned({ shown, reveal, beat, slot }: { shown: Shown; reveal: Reveal; beat: Beat; slot: number }) {
  const { seats, place } = shown;
  const owner = reveal.pairing.indexOf(slot);
  const player = place.view.players[owner];
  const card = reveal.slots[slot - 1] ?? null;
  const verdict = verdictOf(reveal, slot);
  const why = whyOf(place.asides, reveal.round, slot);
  return (
    <div class={`pa-tv-turned ${verdict}`} style={player && { "--seat": seatColour(owner) }}>
      {player ? (
        <Picture card={player.cards?.findLast((own) => own !== card) ?? null} />
      ) : (
        <Icon name="beast" />
      )}
      <div>
        <h2>{t(`paris.reveal.${verdict}`, { slot, name: nameOf(seats, owner) })}</h2>
        <FitText least={0.7}>
          {player && <LastWords player={player} />}
          {why && (
            <p class="pa-tv-remark">
              <Name seats={seats} seat={why.by} /> <bdi>{asideInWords(why, seats)}</bdi>
            </p>
          )}
        </FitText>
        <strong>{beat.lines.map((line) => describe(line, seats)).join(" ")}</strong>
      </div>
      <Picture card={card} />
    </div>
  );
}

function iconOf(line: Line | undefined): Parameters<typeof Icon>[0]["name"] {
  if (line && "item" in line) return line.item;
  if (line?.key === "trapped" || line?.key === "trap_missed") return "trap";
  if (line?.key === "hunt" || line?.key === "redraw") return line.key;
  return line?.key === "end" && line.ending !== "caught" ? "ring" : "beast";
}

function Events({ shown, revealing: { reveal, past, turned, chatBefore } }: Props) {
  const { seats } = shown;
  const lines = past.slice(turned).flatMap((beat) => beat.lines);
  const right = reveal.pairing.filter((slot, seat) => reveal.marks[seat] === slot).length;
  const icon = iconOf(lines.at(-1));
  return (
    <div class="pa-tv-event">
      <Icon key={lines.length} name={icon} />
      <FitText least={0.6}>
        <p>
          {t("paris.reveal.score", { right, total: seats.length })}{" "}
          {lines.slice(0, -1).map((line) => `${describe(line, seats)} `)}
        </p>
        <h2>{lines.slice(-1).map((line) => describe(line, seats))}</h2>
        <Remarks shown={shown} after={chatBefore} />
      </FitText>
    </div>
  );
}
