// What every sign and every card means.
import type { ComponentChildren } from "preact";
import { Dialog } from "../../../shared/Dialog";
import { t } from "../../../shared/locales";
import { ActionCard } from "../art/ActionCard";
import { ArchitectCard } from "../art/ArchitectCard";
import { BonusCard } from "../art/BonusCard";
import { GLYPH_NAMES, Icon } from "../art/Glyph";
import { Shield } from "../art/Shield";
import { useScene } from "../context";
import { bonusText, cardName, cardText } from "../text/cards";
import { TRACKS, type Bonus } from "../types";

/** One card stands for each pile whose cards all do the same. */
const SAMPLES = { artworks: "art-red", materials: "brick+wood", houses: "house-tassel" };
const NAMED = ["money", "expo", "brugmann", "albert", "buls", "horta", "hankar", "vandervelde"];
const BONUSES: Bonus[] = [...TRACKS, "pardon"];

function Item({ title, text, children }: { title: string; text: string; children: ComponentChildren }) {
  return (
    <li>
      {children}
      <p>
        <strong>{title}</strong> {text}
      </p>
    </li>
  );
}

export function Key({ onClose }: { onClose: () => void }) {
  const { view, seat } = useScene();
  return (
    <Dialog title={t("bruxelles.key")} class="bx-key" onClose={onClose}>
      {/* With nothing else to take the focus, the keyboard could not scroll it. */}
      <div tabIndex={0} role="group" aria-label={t("bruxelles.key.long")}>
        <h3>{t("bruxelles.key.signs")}</h3>
        <ul class="bx-signs">
          {GLYPH_NAMES.map((sign) => (
            <li key={sign}>
              <Icon sign={sign} />
              {t(`bruxelles.sign.${sign}`)}
            </li>
          ))}
        </ul>
        <h3>{t("bruxelles.key.cards")}</h3>
        <ul>
          {Object.entries(SAMPLES).map(([pile, card]) => (
            <Item key={pile} title={t(`bruxelles.pile.${pile}`)} text={cardText(card)}>
              <ActionCard card={card} />
            </Item>
          ))}
          {NAMED.map((card) => (
            <Item key={card} title={cardName(card)} text={cardText(card)}>
              <ActionCard card={card} />
            </Item>
          ))}
        </ul>
        <h3>{t("bruxelles.key.grid")}</h3>
        <ul>
          <Item
            title={t("bruxelles.key.architect")}
            text={`${t("bruxelles.text.placed")} ${t("bruxelles.key.tally")}`}
          >
            <ArchitectCard seat={seat ?? 0} value={3} />
          </Item>
          <Item title={t("bruxelles.neutral")} text={t("bruxelles.text.neutral")}>
            <ArchitectCard seat={null} value={2} />
          </Item>
          <Item title={t("bruxelles.key.arms")} text={t("bruxelles.text.arms")}>
            <Shield leaders={[]} full />
          </Item>
          {BONUSES.map((bonus) => (
            <Item key={bonus} title={t(`bruxelles.track.${bonus}`)} text={bonusText(bonus, view)}>
              <BonusCard bonus={bonus} half={view.bottom_halves[bonus]} />
            </Item>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

export function KeyButton({ long = false, onClick }: { long?: boolean; onClick: () => void }) {
  return (
    <button class="bx-key-button" onClick={onClick}>
      <b aria-hidden="true">?</b> {t(long ? "bruxelles.key.long" : "bruxelles.key")}
    </button>
  );
}
