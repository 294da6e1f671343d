import { createContext, type ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { DeckInfo } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { Dialog } from "../../../shared/Dialog";
import { Icon } from "./Icon";
import type { Clue } from "../types";

export const PICTURES = "/api/games/paris/pictures";

export const DeckContext = createContext<DeckInfo | null>(null);

export function useCard(card: number | null): { picture: string; caption: string } {
  const deck = useContext(DeckContext);
  const known = card === null ? undefined : deck?.cards[card - 1];
  if (!known)
    return {
      picture: `${PICTURES}/back.svg`,
      caption: card === null ? t("paris.card.face_down") : t("paris.card.absent", { card }),
    };
  return { picture: known.picture, caption: known.caption || t("paris.card.uncaptioned") };
}

/** A card's face, or its back for null, with the Rings that lie on it. */
export function Picture({ card, clues = [] }: { card: number | null; clues?: Clue[] }) {
  const { picture, caption } = useCard(card);
  const absent = card !== null && picture.endsWith("back.svg");
  const loose = clues.filter((clue) => clue.x === null);
  return (
    <span class="pa-picture">
      <img src={picture} alt={caption} width={600} height={900} draggable={false} />
      {absent && (
        <span class="pa-label" aria-hidden="true">
          № {card}
        </span>
      )}
      {clues.map((clue, index) => (
        <span
          key={index}
          class={`pa-clue ${clue.x === null ? "loose" : ""}`}
          role="img"
          aria-label={
            clue.x === null ? t("paris.clue.loose") : t("paris.clue.at", { x: clue.x, y: clue.y ?? 0 })
          }
          style={{ left: `${clue.x ?? 15}%`, top: `${clue.y ?? 29 + 11 * loose.indexOf(clue)}%` }}
        >
          {clue.x === null && <Icon name="ring" />}
        </span>
      ))}
    </span>
  );
}

interface Props {
  card: number | null;
  clues?: Clue[];
  /** What a click does instead of enlarging the card. */
  action?: { label: string; run: () => void };
  /** Shown beside the enlarged card. */
  children?: ComponentChildren;
}

export function Card({ card, clues, action, children }: Props) {
  const [enlarged, setEnlarged] = useState(false);
  const { caption } = useCard(card);
  const enlarge = () => setEnlarged(true);
  return (
    <div class="pa-card">
      <button class={`pa-face ${action ? "glow" : ""}`} onClick={action?.run ?? enlarge}>
        <span class="unseen">{action?.label ?? t("paris.card.enlarge")}</span>
        <Picture card={card} clues={clues} />
      </button>
      {action ? (
        <button class="pa-enlarge" aria-label={t("paris.card.enlarge")} onClick={enlarge}>
          <Icon name="lens" />
        </button>
      ) : (
        card !== null && (
          <span class="pa-enlarge">
            <Icon name="lens" />
          </span>
        )
      )}
      {enlarged && (
        <Dialog title={t("paris.card.closer")} class="pa-enlarged" onClose={() => setEnlarged(false)}>
          <Picture card={card} clues={clues} />
          {children}
          <details class="hint">
            <summary>{t("paris.card.description")}</summary>
            <bdi>{caption}</bdi>
          </details>
        </Dialog>
      )}
    </div>
  );
}
