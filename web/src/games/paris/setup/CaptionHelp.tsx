import { useEffect, useRef, useState } from "preact/hooks";
import { answerOf, api, reasonOf } from "../../../connection/api";
import { t } from "../../../shared/locales";
import { changeDraft, draftOf, useDeckDraft } from "./deckDraft";

interface Props {
  deck: string;
  model: string;
  language?: string;
}

/** Has the operator's language model fill the empty captions, one picture at a time. */
export function CaptionHelp({ deck, model, language }: Props) {
  const { cards } = useDeckDraft(deck);
  const [busy, setBusy] = useState(false);
  const asking = useRef<AbortController | null>(null);
  // No photo goes to the model once this is out of sight.
  useEffect(() => () => asking.current?.abort(), []);

  const suggest = async () => {
    const { signal } = (asking.current = new AbortController());
    const asked = new Set<string>();
    const next = () => draftOf(deck).cards.find((card) => isBare(card) && !asked.has(card.picture))?.picture;
    setBusy(true);
    changeDraft(deck, () => ({ problems: [] }));
    try {
      for (let picture = next(); picture; picture = next()) {
        asked.add(picture);
        const params = { path: { game: "paris", picture }, query: { language } };
        const { caption } = await answerOf(
          api.POST("/api/games/{game}/pictures/{picture}/caption", { params, signal }),
        );
        changeDraft(deck, ({ cards }) => ({
          cards: cards.map((card) =>
            card.picture === picture && isBare(card) ? { ...card, caption } : card,
          ),
        }));
      }
    } catch (error) {
      if (!signal.aborted) changeDraft(deck, () => ({ problems: [reasonOf(error)] }));
    }
    setBusy(false);
  };

  if (!cards.length) return null;
  return (
    <div class="row pa-maker-help">
      <p class="hint">{t("paris.deck.suggest.notice", { model })}</p>
      <button
        type="button"
        class="button"
        disabled={!busy && !cards.some(isBare)}
        onClick={() => (busy ? asking.current?.abort() : void suggest())}
      >
        {t(busy ? "paris.deck.suggest.stop" : "paris.deck.suggest")}
      </button>
    </div>
  );
}

function isBare({ caption }: { caption: string }): boolean {
  return !caption.trim();
}
