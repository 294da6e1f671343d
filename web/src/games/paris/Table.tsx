import { useState } from "preact/hooks";

import { t } from "../../shared/locales";
import { Dialog } from "../../shared/Dialog";
import { LogAndChat } from "../../screens/table/LogAndChat";
import { Board, Chest } from "./board/Board";
import { BotsNote } from "./board/BotsNote";
import { DeckContext } from "./board/Card";
import { useDeck } from "./deck";
import { describe } from "./describe";
import { Cover, useHandover } from "./handover";
import { Answer } from "./scenes/Answer";
import { Ending } from "./scenes/Ending";
import { Investigation } from "./scenes/Investigation";
import { Narration } from "./scenes/Narration";
import { Pairing } from "./scenes/Pairing";
import { Reveal, Verdicts } from "./scenes/Reveal";
import { Vortex } from "./scenes/Vortex";
import type { SceneProps } from "./types";
import { useReveal } from "./reveal";

const SCENES = {
  narration: Narration,
  pairing: Pairing,
  investigation: Investigation,
  show: Answer,
  swap: Answer,
  become: Vortex,
  over: Ending,
};

export function Table(props: SceneProps) {
  const { table, seats, places, mode } = props;
  const deck = useDeck(table.deck);
  const { place, handover } = useHandover(places);
  const revealing = useReveal(place.view, place.log, mode);
  const [lookingBack, setLookingBack] = useState(false);
  if (!deck) return null;
  if (handover && !revealing) return <Cover seats={seats} main={place.view.main} handover={handover} />;

  const view = revealing?.view ?? place.view;
  const { reveal } = view;
  const Phase = SCENES[view.phase];
  // The log would tell how the round ends before the cards do.
  const spoiler =
    revealing && !revealing.finished ? place.log.findLastIndex(({ key }) => key === "reveal") : undefined;
  return (
    <DeckContext.Provider value={deck}>
      <div class={`pa-table ${view.final ? "final" : ""}`} aria-busy={places.some((held) => held.pending)}>
        <Board seats={seats} view={view} />
        <Chest view={view} onLastReveal={reveal && !revealing ? () => setLookingBack(true) : undefined} />
        {revealing ? (
          <Reveal seats={seats} revealing={revealing} />
        ) : (
          <Phase key={view.round} {...props} place={place} />
        )}
        <div class="pa-side">
          {seats.some((seat) => seat.kind === "bot") && <BotsNote language={table.language} />}
          {!deck.size && <p class="pa-note">{t("paris.deck.absent", { name: deck.name })}</p>}
          <LogAndChat
            place={{ ...place, log: place.log.slice(0, spoiler) }}
            seats={seats}
            describe={describe}
            opensOn={table.id ? "chat" : "log"}
          />
        </div>
        {lookingBack && reveal && (
          <Dialog
            title={t("paris.last_reveal")}
            class="pa-looking-back"
            onClose={() => setLookingBack(false)}
          >
            <Verdicts seats={seats} reveal={reveal} turned={reveal.slots.length} />
          </Dialog>
        )}
      </div>
    </DeckContext.Provider>
  );
}
