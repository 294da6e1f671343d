import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../../connection/api";
import type { DeckSummary, GameInfo } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { Dialog } from "../../../shared/Dialog";
import { PICTURES } from "../board/Card";
import { CaptionHelp } from "./CaptionHelp";
import {
  addPictures,
  changeDraft,
  type DeckDraft,
  discardDraft,
  NEW_DECK,
  putCardBack,
  removeCard,
  resumeDraft,
  stopUploads,
  useDeckDraft,
} from "./deckDraft";
import { uploadDeck } from "./ownDecks";

const LONGEST_CAPTION = 1000;

interface Props {
  info: GameInfo;
  /** That of the stories, and so of the captions. */
  language?: string;
  /** The id of a deck to start from, or `NEW_DECK`. */
  deck: string;
  onMade: (deck: DeckSummary) => void;
  onClose: () => void;
}

export function DeckMaker({ info, language, deck, onMade, onClose }: Props) {
  const { name, cards, removed, waiting, stalled, problems, filled } = useDeckDraft(deck);
  const [sending, setSending] = useState(false);
  const change = (how: (draft: DeckDraft) => Partial<DeckDraft>) => changeDraft(deck, how);

  useEffect(() => {
    const resume = () => void resumeDraft(deck);
    resume();
    addEventListener("online", resume);
    return () => removeEventListener("online", resume);
  }, [deck]);

  const finish = async () => {
    setSending(true);
    try {
      const made = await uploadDeck({ name: name.trim() || t("paris.deck.unnamed"), cards }, deck);
      discardDraft(deck);
      onMade(made);
    } catch (error) {
      change(() => ({ problems: [reasonOf(error)] }));
      setSending(false);
    }
  };

  const tooLong = cards.flatMap(({ caption }, index) =>
    [...caption.trim()].length > LONGEST_CAPTION
      ? [t("paris.deck.too_long", { number: index + 1, most: LONGEST_CAPTION })]
      : [],
  );
  const isWhole = cards.length > 0 && !waiting.length && (filled || deck === NEW_DECK);
  const needs = info.players.map((players) =>
    t("paris.deck.needs", { players, cards: info.fewest_cards[players] ?? 0 }),
  );
  const bare = cards.filter((card) => !card.caption.trim()).length;
  return (
    <Dialog title={t("paris.deck.own")} class="pa-maker" onClose={onClose}>
      {/* It lies inside the set-up form, which Enter would otherwise send. */}
      <div
        class="stack"
        onKeyDown={(e) =>
          e.key === "Enter" &&
          e.target instanceof HTMLInputElement &&
          e.target.type === "text" &&
          e.preventDefault()
        }
      >
        <p class="hint">{t("paris.deck.advice", { needs: needs.join(", ") })}</p>
        <div class="row">
          <input
            aria-label={t("paris.deck.name")}
            placeholder={t("paris.deck.name")}
            dir="auto"
            maxLength={40}
            value={name}
            onInput={({ currentTarget: { value } }) => change(() => ({ name: value }))}
          />
          <label class="button file">
            {t("paris.deck.add")}
            <input
              class="unseen"
              type="file"
              multiple
              accept="image/jpeg,image/png,image/webp,image/heic,image/heif,image/avif,.heic,.heif,.hif,.avif"
              onChange={({ currentTarget }) => {
                addPictures(deck, [...(currentTarget.files ?? [])]);
                currentTarget.value = "";
              }}
            />
          </label>
        </div>
        {info.language_model && <CaptionHelp deck={deck} model={info.language_model} language={language} />}
        <ol class="pa-maker-cards">
          {cards.map((card, index) => (
            <li key={`${index} ${card.picture}`}>
              <img src={`${PICTURES}/${card.picture}`} alt="" loading="lazy" width={600} height={900} />
              <button
                type="button"
                aria-label={t("paris.deck.remove", { number: index + 1 })}
                onClick={() => removeCard(deck, index)}
              >
                ×
              </button>
              <textarea
                aria-label={t("paris.deck.caption", { number: index + 1 })}
                placeholder={t("paris.deck.what")}
                dir="auto"
                value={card.caption}
                onInput={({ currentTarget: { value } }) =>
                  change(({ cards }) => ({
                    cards: cards.map((old, at) => (at === index ? { ...old, caption: value } : old)),
                  }))
                }
              />
            </li>
          ))}
        </ol>
        <footer class="stack paper">
          {[...new Set([...problems, ...tooLong])].map((problem) => (
            <p key={problem} class="problem" role="alert">
              {problem}
            </p>
          ))}
          {stalled && (
            <p class="problem" role="alert">
              {stalled}
            </p>
          )}
          <p class="hint" role="status">
            {t("paris.deck.count", { count: cards.length })}{" "}
            {waiting.length > 0 &&
              t(stalled ? "paris.deck.stalled" : "paris.deck.uploading", { count: waiting.length })}{" "}
            {bare > 0 && t("paris.deck.bare", { count: bare })}
          </p>
          <div class="row">
            {stalled && (
              <button type="button" class="button" onClick={() => void resumeDraft(deck)}>
                {t("paris.deck.retry")}
              </button>
            )}
            {waiting.length > 0 && (
              <button type="button" class="button" onClick={() => stopUploads(deck)}>
                {t("paris.deck.stop")}
              </button>
            )}
            {removed.length > 0 && (
              <button type="button" class="button" onClick={() => putCardBack(deck)}>
                {t("paris.deck.put_back")}
              </button>
            )}
            <button
              type="button"
              class="button primary"
              disabled={sending || !isWhole || tooLong.length > 0}
              onClick={() => void finish()}
            >
              {t("paris.deck.finish")}
            </button>
          </div>
        </footer>
      </div>
    </Dialog>
  );
}
