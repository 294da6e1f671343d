// A round on a television, for people three metres away. It draws only what `useShown` gives.
import type { Audible } from "../../../screens/game";
import { t } from "../../../shared/locales";
import { Board } from "../board/Board";
import { DeckContext } from "../board/Card";
import { Icon } from "../board/Icon";
import { useDeck } from "../deck";
import { useShown, type Shown } from "../shown";
import type { SceneProps, View } from "../types";
import { Curtain } from "./Curtain";
import { Guessing } from "./Guessing";
import { useSounds } from "./sounds";
import { Teller } from "./Teller";
import { useTelling, type Telling } from "./telling";
import { Turning } from "./Turning";
import "./stage.css";

export function Stage(props: SceneProps & Audible) {
  const shown = useShown(props);
  const { table, seats, place } = shown;
  const deck = useDeck(table.deck);
  const telling = useTelling(shown, props.speaks);
  useSounds(shown, props.sounds);
  if (!deck) return null;
  return (
    <DeckContext.Provider value={deck}>
      <div class={`pa-tv ${place.view.final ? "final" : ""}`}>
        <div class="pa-tv-head">
          <div inert>
            <Board seats={seats} view={place.view} />
          </div>
          <Chest view={place.view} />
        </div>
        <Scene shown={shown} telling={telling} />
      </div>
    </DeckContext.Provider>
  );
}

function Scene({ shown, telling }: { shown: Shown; telling?: Telling }) {
  const { revealing, place, seats } = shown;
  const { view } = place;
  if (revealing) return <Turning shown={shown} revealing={revealing} />;
  if (view.phase === "over") return <Curtain shown={shown} />;
  // Once a person has placed a token, the room has moved on, even if a story is still being read.
  const movedOn = view.placed_by.some((seat) => seat !== null && seats[seat]?.kind === "person");
  const teller =
    telling && !movedOn ? telling.seat : view.phase === "narration" ? view.to_tell[0] : undefined;
  if (teller === undefined) return <Guessing shown={shown} heard={telling?.seat} />;
  return <Teller key={teller} shown={shown} seat={teller} text={telling?.text} />;
}

function Chest({ view: { board, final, item, rings, round } }: { view: View }) {
  return (
    <div class="pa-tv-chest">
      <h2>{final ? t("paris.final_scene") : t("paris.round", { round })}</h2>
      <span
        class="pa-tv-rings"
        role="img"
        aria-label={t("paris.chest.rings", { rings, total: board.rings.length })}
      >
        {board.rings.map((row, index) => (
          <span key={row} class={index < rings ? "won" : ""}>
            <Icon name="ring" />
          </span>
        ))}
      </span>
      {item && (
        <p>
          <Icon name={item} /> {t(`paris.item.${item}`)}
        </p>
      )}
    </div>
  );
}
