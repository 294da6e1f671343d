// The three places in Brussels, and the prison.
import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import { ArchitectBack } from "../art/ArchitectCard";
import { Icon, type Sign } from "../art/Glyph";
import { Landmark } from "../art/Landmark";
import { Piece } from "../pieces/Piece";
import { useScene } from "../context";
import { Tally } from "./Tally";
import { SITES, type Site } from "../types";

const OFFERS: Record<Site, Sign[]> = {
  exchange: ["gives", ["bef", 5]],
  hall: ["nobles", "each", "nobility"],
  park: ["artworks", "materials", "houses", "nobles", "bef"],
};

/** A card that lies in Brussels or in prison. Too small for a thumb, it is picked in the tray instead. */
function Resting({ seat, card }: { seat: number; card: string }) {
  const label = t("bruxelles.architect.of", { name: nameOf(useScene().seats, seat), card });
  return (
    <span class="bx-resting" role="img" aria-label={label}>
      <ArchitectBack seat={seat} card={card} />
    </span>
  );
}

function SitePanel({ site }: { site: Site }) {
  const { board, pointing } = useScene();
  const { takes, visits } = board.brussels[site];
  const title = t(`bruxelles.site.${site}`);
  const cost = t("bruxelles.takes", { count: takes });
  const text = `${t(`bruxelles.text.${site}`)} ${t("bruxelles.text.visit")}`;
  return (
    <div class={`bx-site bx-${site}`} data-spot={`site-${site}`}>
      <Piece
        class="bx-site-face"
        label={`${title}. ${cost}`}
        tip={{ title, text }}
        act={pointing.site(site)}
        tellsWhenPicked={!pointing.picked.side}
        target={`site ${site}`}
      >
        <svg class="bx-landmark" viewBox="0 0 100 100" aria-hidden="true">
          <Landmark name={site} />
        </svg>
        <span class="bx-site-name" style={{ "--letters": title.length }}>
          {title}
        </span>
        <span class="bx-site-offer">
          {OFFERS[site].map((sign, index) => (
            <Icon key={index} sign={sign} />
          ))}
        </span>
        <span class="bx-takes">{cost}</span>
      </Piece>
      <div class="bx-visitors">
        {visits.flatMap(({ seat, cards }, visit) =>
          cards.map((card, index) => <Resting key={`${visit} ${index}`} seat={seat} card={card} />),
        )}
      </div>
    </div>
  );
}

function Prison() {
  const { board } = useScene();
  const title = t("bruxelles.prison");
  return (
    <div class="bx-prison" data-spot="prison">
      <Piece class="bx-gate" label={title} tip={{ title, text: t("bruxelles.text.prison") }}>
        <svg viewBox="0 26 100 74" aria-hidden="true">
          <Landmark name="prison" />
        </svg>
        {title}
      </Piece>
      <div class="bx-cells">
        {board.players.flatMap(({ prison }, seat) =>
          prison.map((card, index) => <Resting key={`${seat} ${index}`} seat={seat} card={card} />),
        )}
      </div>
    </div>
  );
}

export function Brussels() {
  const { board, counted } = useScene();
  const lit = counted?.key === "arrests" || counted?.key === "jail";
  return (
    <section class={`bx-brussels ${lit ? "bx-lit" : ""}`} aria-label={t("bruxelles.brussels")}>
      {SITES.map((site) => (
        <SitePanel key={site} site={site} />
      ))}
      <div class="bx-watch">
        <span>{t("bruxelles.watch")}</span>
        <Tally standing={board.standings.brussels} />
      </div>
      <Prison />
    </section>
  );
}
