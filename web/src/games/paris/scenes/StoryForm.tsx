import { useEffect, useRef } from "preact/hooks";
import { answerOf, api, atTable, reasonOf } from "../../../connection/api";
import { useDraft } from "../../../shared/drafts";
import { spendPress } from "../../../shared/inputGuard";
import { t } from "../../../shared/locales";
import { notify } from "../../../shared/notices";
import { ModelNotice } from "../board/ModelNotice";
import type { Place } from "../types";

const LONGEST_STORY = 1000;
const COUNTED_FROM = 800;

interface Props {
  table: string;
  place: Place;
  /** Whether bots are at the table, who cannot hear what is said aloud. */
  withBots: boolean;
}

/** Where a story is typed, or said to have been told aloud. */
export function StoryForm({ table, place, withBots }: Props) {
  const { draftKey, view, ahead } = place;
  const [text, setText, markSent] = useStoryDraft(place);
  const [gist, setGist] = useDraft(`${draftKey}.gist`, false, view.round);
  const [idea, setIdea] = useDraft(`${draftKey}.idea`, { asked: 0, prompt: "" }, view.round);
  const box = useRef<HTMLTextAreaElement>(null);
  // A phone's keyboard takes the lower half of the screen, where the story would be.
  useEffect(() => {
    const keepInSight = () =>
      document.activeElement === box.current && box.current?.scrollIntoView({ block: "center" });
    visualViewport?.addEventListener("resize", keepInSight);
    return () => visualViewport?.removeEventListener("resize", keepInSight);
  }, []);

  const story = text.trim();
  const length = [...story].length;
  const over = length - LONGEST_STORY;
  const due = place.legal.includes("tell");
  const early = view.to_tell[0] !== place.seat ? ahead : undefined;
  const kept = ahead?.move?.slice("tell ".length);
  const ready = (due || !!early) && kept === undefined && length > 0 && over <= 0;
  const tell = (words: string) => {
    markSent(!!words);
    void (early?.prepare ?? place.play)(`tell ${words}`.trim());
  };
  // It is taken back while it is changed, or the turn could come and tell the old words.
  const change = async () => {
    setText(kept ?? "");
    box.current?.focus();
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length);
    await ahead?.prepare(null);
  };
  const saidAloud = () => {
    if (!withBots) return tell("");
    spendPress();
    setGist(true);
    box.current?.focus();
  };
  const askForIdea = () => {
    const params = { path: { table }, query: { asked: idea.asked } };
    answerOf(api.GET("/api/tables/{table}/prompt", { ...atTable(table, place.token), params })).then(
      ({ prompt }) => setIdea({ asked: idea.asked + 1, prompt }),
      (error) => notify(reasonOf(error)),
    );
  };
  const { cards, told_about } = view.players[place.seat ?? 0]!;
  const advice = t(told_about?.at(-1) === cards?.at(-1) ? "paris.tell.same_card" : "paris.tell.advice");
  return (
    <div class={`pa-draft ${gist ? "gist" : ""}`}>
      <p class="hint" aria-live="polite">
        <bdi>
          {kept !== undefined ? t("paris.ahead.kept") : gist ? t("paris.gist.why") : idea.prompt || advice}
        </bdi>
      </p>
      <textarea
        ref={box}
        aria-label={t(gist ? "paris.gist.label" : "paris.tell.label")}
        aria-invalid={over > 0}
        placeholder={t(gist ? "paris.gist.placeholder" : due ? "paris.tell.placeholder" : "paris.tell.draft")}
        enterkeyhint={gist ? "send" : undefined}
        dir="auto"
        readOnly={kept !== undefined}
        value={kept ?? text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing || !(gist || event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          if (ready) tell(story);
        }}
      />
      {length > COUNTED_FROM && (
        <p class={over > 0 ? "pa-too-long" : "hint"} role={over > 0 ? "alert" : undefined}>
          {t(over > 0 ? "paris.tell.too_long" : "paris.tell.length", { length, most: LONGEST_STORY })}
        </p>
      )}
      {kept !== undefined ? (
        <div key="kept" class="row">
          <button class="button" onClick={() => void change()}>
            {t("paris.ahead.change")}
          </button>
        </div>
      ) : (
        <div key={gist} class="row">
          <button class="button primary" disabled={!ready} onClick={() => tell(story)}>
            {early
              ? t("paris.ahead")
              : t(place.pending ? "paris.tell.telling" : gist ? "paris.gist.button" : "paris.tell.button")}
          </button>
          {!early && (
            <button class="button" disabled={!due} onClick={gist ? () => tell("") : saidAloud}>
              {t(gist ? "paris.gist.skip" : "paris.tell.aloud")}
            </button>
          )}
          {place.token && !gist && (
            <button class="button quiet" onClick={askForIdea}>
              {t("paris.tell.idea")}
            </button>
          )}
        </div>
      )}
      {withBots && table && <ModelNotice />}
    </div>
  );
}

/** Typed words stay until the round in which they were sent is over, so an undo brings them back. */
function useStoryDraft({ draftKey, view }: Place) {
  const empty = { text: "", sentIn: null as number | null };
  const [{ text, sentIn }, setDraft] = useDraft(`${draftKey}.words`, empty);
  const unsent = sentIn !== null && sentIn < view.round ? "" : text;
  return [
    unsent,
    (text: string) => setDraft({ text, sentIn: null }),
    (sent: boolean) => setDraft({ text: unsent, sentIn: sent ? view.round : null }),
  ] as const;
}
