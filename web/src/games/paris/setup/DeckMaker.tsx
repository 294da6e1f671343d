import { useEffect, useState } from "preact/hooks";
import { answerOf, api, reasonOf } from "../../../connection/api";
import { load, save } from "../../../shared/storage";
import type { DeckSummary, GameInfo } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { Dialog } from "../../../shared/Dialog";
import { PICTURES } from "../board/Card";
import { fetchDeck } from "../deck";

const params = { path: { game: "paris" } };

/** The body is the file's own bytes, which the generated types cannot express. */
function uploadPicture(file: File) {
  const headers = { "Content-Type": "application/octet-stream" };
  return api.POST("/api/games/{game}/pictures", {
    params,
    headers,
    body: file as never,
    bodySerializer: () => file,
  });
}

interface Draft {
  name: string;
  cards: { picture: string; caption: string }[];
}

interface Props {
  info: GameInfo;
  /** A deck to start from. */
  from?: DeckSummary;
  onMade: (deck: DeckSummary) => void;
  onClose: () => void;
}

export function DeckMaker({ info, from, onMade, onClose }: Props) {
  // Forty captions are an evening's typing, so they outlast a slip of the finger.
  const key = `deck-draft.${from?.id ?? "new"}`;
  const [draft, setDraft] = useState(() => load<Draft>(key, { name: "", cards: [] }));
  const [toUpload, setToUpload] = useState(0);
  const [problems, setProblems] = useState<string[]>([]);
  const { name, cards } = draft;
  const change = (how: (draft: Draft) => Partial<Draft>) => setDraft((old) => ({ ...old, ...how(old) }));
  const complain = (problem: string) => setProblems((old) => [...old, problem]);

  useEffect(() => void save(key, draft.cards.length ? draft : null), [key, draft]);
  useEffect(() => {
    if (!from) return;
    answerOf(fetchDeck(from.id)).then(
      (deck) => {
        const cards = deck.cards.map(({ picture, caption }) => ({
          picture: picture.split("/").at(-1)!,
          caption,
        }));
        setDraft((old) => (old.cards.length ? old : { name: deck.name, cards }));
      },
      (error) => setProblems([reasonOf(error)]),
    );
  }, [from]);

  const upload = async (files: File[]) => {
    setProblems([]);
    setToUpload((count) => count + files.length);
    for (const file of files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))) {
      try {
        const { picture } = await answerOf(uploadPicture(file));
        change(({ cards }) =>
          cards.some((c) => c.picture === picture) ? {} : { cards: [...cards, { picture, caption: "" }] },
        );
      } catch (error) {
        complain(`${file.name}: ${reasonOf(error)}`);
      }
      setToUpload((count) => count - 1);
    }
  };
  const finish = async () => {
    try {
      const body = { name: name.trim() || t("paris.deck.unnamed"), cards };
      const deck = await answerOf(api.POST("/api/games/{game}/decks", { params, body }));
      save(key, null);
      onMade(deck);
    } catch (error) {
      setProblems([reasonOf(error)]);
    }
  };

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
                void upload([...(currentTarget.files ?? [])]);
                currentTarget.value = "";
              }}
            />
          </label>
        </div>
        <ol class="pa-maker-cards">
          {cards.map((card, index) => (
            <li key={card.picture}>
              <img src={`${PICTURES}/${card.picture}`} alt="" loading="lazy" width={600} height={900} />
              <button
                type="button"
                aria-label={t("paris.deck.remove", { number: index + 1 })}
                onClick={() =>
                  change(({ cards }) => ({ cards: cards.filter((c) => c.picture !== card.picture) }))
                }
              >
                ×
              </button>
              <textarea
                aria-label={t("paris.deck.caption", { number: index + 1 })}
                placeholder={t("paris.deck.what")}
                dir="auto"
                maxLength={1000}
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
          {problems.map((problem) => (
            <p key={problem} class="problem" role="alert">
              {problem}
            </p>
          ))}
          <p class="hint" role="status">
            {t("paris.deck.count", { count: cards.length })}{" "}
            {toUpload > 0 && t("paris.deck.uploading", { count: toUpload })}{" "}
            {bare > 0 && t("paris.deck.bare", { count: bare })}
          </p>
          <button
            type="button"
            class="button primary"
            disabled={toUpload > 0 || !cards.length}
            onClick={() => void finish()}
          >
            {t("paris.deck.finish")}
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
