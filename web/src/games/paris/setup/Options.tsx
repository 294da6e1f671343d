import { useState } from "preact/hooks";
import { load, save } from "../../../shared/storage";
import type { DeckSummary } from "../../../connection/types";
import { languageName, t } from "../../../shared/locales";
import type { OptionsProps } from "../../../screens/game";
import { DeckMaker } from "./DeckMaker";

export function Options({ info, choices, onChange }: OptionsProps) {
  // The server lists nobody's uploads, so this browser keeps the names of its own.
  const [own, setOwn] = useState(() => load<DeckSummary[]>("decks", []));
  const [making, setMaking] = useState<{ from?: DeckSummary } | null>(null);
  const decks = [...info.decks, ...own.filter(({ id }) => !info.decks.some((deck) => deck.id === id))];
  const chosen = choices.deck;
  const made = ({ id, name, size, captioned }: DeckSummary) => {
    const deck = { id, name, size, captioned };
    const kept = [...own.filter((old) => old.id !== id && old.id !== making?.from?.id), deck];
    save("decks", kept);
    setOwn(kept);
    setMaking(null);
    onChange({ ...choices, deck });
  };
  return (
    <>
      <label class="row">
        <input
          type="checkbox"
          checked={choices.options.hard === true}
          onChange={(event) => onChange({ ...choices, options: { hard: event.currentTarget.checked } })}
        />
        {t("paris.options.hard")}
      </label>
      {info.languages.length > 1 && (
        <label class="row">
          {t("paris.options.language")}
          <select
            value={choices.language}
            onChange={(event) => onChange({ ...choices, language: event.currentTarget.value })}
          >
            {info.languages.map((tag) => (
              <option key={tag} value={tag} lang={tag}>
                {languageName(tag)}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="row">
        {" "}
        <select
          class="pa-deck-choice"
          aria-label={t("paris.deck")}
          value={chosen?.id}
          onChange={(event) =>
            onChange({ ...choices, deck: decks.find(({ id }) => id === event.currentTarget.value) })
          }
        >
          {decks.map((deck) => (
            <option key={deck.id} value={deck.id}>
              {t("paris.deck.choice", {
                name: deck.id === "standard" ? t("paris.deck.standard") : deck.name,
                count: deck.size,
              })}
            </option>
          ))}
        </select>
        {chosen && chosen.id !== "standard" && (
          <button type="button" class="button" onClick={() => setMaking({ from: chosen })}>
            {t("paris.deck.edit")}
          </button>
        )}
        <button type="button" class="button" onClick={() => setMaking({})}>
          {t("paris.deck.own")}
        </button>
      </div>
      {making && <DeckMaker info={info} from={making.from} onMade={made} onClose={() => setMaking(null)} />}
    </>
  );
}
