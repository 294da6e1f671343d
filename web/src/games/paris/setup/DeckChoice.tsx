import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../../connection/api";
import type { DeckSummary, GameInfo } from "../../../connection/types";
import { Confirm } from "../../../shared/Confirm";
import { useDraft } from "../../../shared/drafts";
import { t } from "../../../shared/locales";
import { discardDraft, NEW_DECK } from "./deckDraft";
import { DeckMaker } from "./DeckMaker";
import { type OwnDeck, ownDecks, removeDeck } from "./ownDecks";

interface Props {
  info: GameInfo;
  language?: string;
  chosen?: DeckSummary;
  onChoose: (deck?: DeckSummary) => void;
}

export function DeckChoice({ info, language, chosen, onChoose }: Props) {
  const [making, setMaking] = useDraft<string | null>("deck-maker", null);
  const [removing, setRemoving] = useState<OwnDeck | null>(null);
  const [problem, setProblem] = useState("");
  // After a reload the set-up form's own dialog must open first, or it would lie on top.
  const [settled, setSettled] = useState(false);
  useEffect(() => setSettled(true), []);

  const own = ownDecks().filter(({ id }) => !info.decks.some((deck) => deck.id === id));
  const decks = [...info.decks, ...own];
  const removable = own.find(({ id }) => id === chosen?.id);
  // The form's draft may name a deck that has been removed since.
  const isGone = !decks.some(({ id }) => id === chosen?.id);
  useEffect(() => void (isGone && onChoose(info.decks[0])), [isGone, onChoose, info]);

  const remove = async ({ id }: OwnDeck) => {
    setProblem("");
    try {
      await removeDeck(id);
      discardDraft(id);
      onChoose(info.decks[0]);
    } catch (error) {
      setProblem(reasonOf(error));
    }
  };
  const made = (deck: DeckSummary) => {
    setMaking(null);
    onChoose(deck);
  };

  return (
    // Its dialogs lie inside the set-up form, which they must not send.
    <div class="row" onSubmit={(event) => event.stopPropagation()}>
      <select
        class="pa-deck-choice"
        aria-label={t("paris.deck")}
        value={chosen?.id}
        onChange={(event) => onChoose(decks.find(({ id }) => id === event.currentTarget.value))}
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
        <button type="button" class="button" onClick={() => setMaking(chosen.id)}>
          {t("paris.deck.edit")}
        </button>
      )}
      {removable && (
        <button type="button" class="button" onClick={() => setRemoving(removable)}>
          {t("paris.deck.delete")}
        </button>
      )}
      <button type="button" class="button" onClick={() => setMaking(NEW_DECK)}>
        {t("paris.deck.own")}
      </button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {settled && making && (
        <DeckMaker
          info={info}
          language={language}
          deck={making}
          onMade={made}
          onClose={() => setMaking(null)}
        />
      )}
      {removing && (
        <Confirm
          question={{
            verb: t("paris.deck.delete.verb"),
            words: t(removing.secret ? "paris.deck.delete.sure" : "paris.deck.delete.unlisted", {
              name: removing.name,
            }),
            run: () => remove(removing),
          }}
          onClose={() => setRemoving(null)}
        />
      )}
    </div>
  );
}
