import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import { Icon } from "../board/Icon";
import { Scene } from "./Scene";
import type { SceneProps } from "../types";

const CHOICES = ["duck", "cube", "simon"] as const;

export function Vortex({ seats, places, place: { view } }: SceneProps) {
  const finder = places.find((place) => place.seat === view.to_act[0]);
  const prompt = t(finder ? "paris.become.yours" : "paris.become.theirs", {
    name: nameOf(seats, view.to_act[0] ?? 0),
  });
  return (
    <Scene name="become" seats={seats} view={view} prompt={prompt}>
      <div class="pa-vortex">
        {CHOICES.map((item) => (
          <button
            key={item}
            class={finder?.legal.length ? "glow" : ""}
            disabled={!finder?.legal.includes(`become ${item}`)}
            onClick={() => void finder?.play(`become ${item}`)}
          >
            <Icon name={item} />
            <strong>{t(`paris.item.${item}`)}</strong>
            <span>{t(`paris.item.${item}.does`)}</span>
          </button>
        ))}
      </div>
    </Scene>
  );
}
