import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import { Card } from "../board/Card";
import { Icon } from "../board/Icon";
import type { SceneProps } from "../types";
import { Scene } from "./Scene";
import { StoryForm } from "./StoryForm";

export function Narration({ table, seats, places, place: { view } }: SceneProps) {
  const narrator = view.to_tell[0] ?? view.main;
  const next = view.to_tell.flatMap((seat) => places.filter((place) => place.seat === seat))[0];
  const withBots = seats.some(({ kind }) => kind === "bot");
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
          <StoryForm key={next.seat} table={table.id} place={next} withBots={withBots} />
        ) : (
          <p class="pa-listening">
            <Icon name="quill" /> {t("paris.tell.listening", { name })}
          </p>
        )}
      </div>
    </Scene>
  );
}
