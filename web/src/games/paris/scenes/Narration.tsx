import { useEffect, useRef, useState } from "preact/hooks";
import { answerOf, api, atTable, reasonOf } from "../../../connection/api";
import { useDraft } from "../../../shared/drafts";
import { t } from "../../../shared/locales";
import { notify } from "../../../shared/notices";
import { nameOf } from "../../../screens/seats";
import { Card } from "../board/Card";
import { Icon } from "../board/Icon";
import { Scene } from "./Scene";
import type { Place, SceneProps } from "../types";

const LONGEST_STORY = 1000;

export function Narration({ table, seats, places, place: { view } }: SceneProps) {
  const narrator = view.to_tell[0] ?? view.main;
  const next = view.to_tell.flatMap((seat) => places.filter((place) => place.seat === seat))[0];
  const name = nameOf(seats, narrator);
  const prompt =
    next?.seat === narrator
      ? t(places.length > 1 ? "paris.tell.named" : "paris.tell.yours", { name })
      : t("paris.tell.theirs", { name });
  const aside = view.final ? t("paris.tell.final") : t("paris.tell.main", { name: nameOf(seats, view.main) });
  return (
    <Scene name="narration" seats={seats} view={view} prompt={prompt} aside={aside}>
      <div class="pa-desk">
        <Card
          key={next?.seat ?? narrator}
          card={view.players[next?.seat ?? narrator]?.cards?.at(-1) ?? null}
        />
        {next ? (
          <Draft key={`${next.seat} ${view.round}`} table={table.id} place={next} />
        ) : (
          <p class="pa-listening">
            <Icon name="quill" /> {t("paris.tell.listening", { name })}
          </p>
        )}
      </div>
    </Scene>
  );
}

function Draft({ table, place }: { table: string; place: Place }) {
  const [text, setText] = useDraft(`${place.draftKey}.story`, "", place.view.round);
  const [idea, setIdea] = useState({ asked: 0, prompt: "" });
  const { cards, told_about } = place.view.players[place.seat ?? 0]!;
  const box = useRef<HTMLTextAreaElement>(null);
  // A phone's keyboard takes the lower half of the screen, where the story would be.
  useEffect(() => {
    const keepInSight = () =>
      document.activeElement === box.current && box.current?.scrollIntoView({ block: "center" });
    visualViewport?.addEventListener("resize", keepInSight);
    return () => visualViewport?.removeEventListener("resize", keepInSight);
  }, []);
  const due = place.legal.includes("tell");
  const play = (move: string) => due && void place.play(move);
  const tellIt = () => text.trim() && play(`tell ${text.trim()}`);
  const ask = () => {
    const params = { path: { table }, query: { asked: idea.asked } };
    answerOf(api.GET("/api/tables/{table}/prompt", { ...atTable(table, place.token), params })).then(
      ({ prompt }) => setIdea({ asked: idea.asked + 1, prompt }),
      (error) => notify(reasonOf(error)),
    );
  };
  const advice = t(told_about?.at(-1) === cards?.at(-1) ? "paris.tell.same_card" : "paris.tell.advice");
  return (
    <div class="pa-draft">
      <p class="hint" aria-live="polite">
        <bdi>{idea.prompt || advice}</bdi>
      </p>
      <textarea
        ref={box}
        aria-label={t("paris.tell.label")}
        placeholder={t(due ? "paris.tell.placeholder" : "paris.tell.draft")}
        dir="auto"
        maxLength={LONGEST_STORY}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && tellIt()}
      />
      <div class="row">
        <button class="button primary" disabled={!due || !text.trim()} onClick={tellIt}>
          {t(place.pending ? "paris.tell.telling" : "paris.tell.button")}
        </button>
        <button class="button" disabled={!due} onClick={() => play("tell")}>
          {t("paris.tell.aloud")}
        </button>
        {place.token && (
          <button class="button quiet" onClick={ask}>
            {t("paris.tell.idea")}
          </button>
        )}
      </div>
    </div>
  );
}
