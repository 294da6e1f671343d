import type { ComponentType } from "preact";
import { useState } from "preact/hooks";

import { t } from "../../shared/locales";
import { Dialog } from "../../shared/Dialog";
import { LogAndChat } from "../../screens/table/LogAndChat";
import { Board, Chest } from "./board/Board";
import { BotsNote } from "./board/BotsNote";
import { DeckContext } from "./board/Card";
import { Outcomes } from "./board/Outcomes";
import { Reactions } from "./board/Reactions";
import { useDeck } from "./deck";
import { describe } from "./describe";
import { Answer } from "./scenes/Answer";
import { Cover } from "./scenes/Cover";
import { Ending } from "./scenes/Ending";
import { Investigation } from "./scenes/Investigation";
import { Narration } from "./scenes/Narration";
import { Pairing } from "./scenes/Pairing";
import { Reveal, Verdicts } from "./scenes/Reveal";
import { Vortex } from "./scenes/Vortex";
import { useShown } from "./shown";
import type { SceneProps, View } from "./types";

const SCENES: Partial<Record<View["phase"], ComponentType<SceneProps>>> = {
  narration: Narration,
  pairing: Pairing,
  investigation: Investigation,
  show: Answer,
  swap: Answer,
  become: Vortex,
  over: Ending,
};

export function Table(props: SceneProps) {
  const shown = useShown(props);
  const { table, seats, places, place, handover, revealing } = shown;
  const deck = useDeck(table.deck);
  const [lookingBack, setLookingBack] = useState(false);
  if (!deck) return null;
  if (handover) return <Cover seats={seats} handover={handover} />;

  const { view } = place;
  const { reveal } = view;
  // The phases that are left belong to chance, and a table never rests in one.
  const Phase = SCENES[view.phase];
  return (
    <DeckContext.Provider value={deck}>
      <div class={`pa-table ${view.final ? "final" : ""}`} aria-busy={places.some((held) => held.pending)}>
        <Board seats={seats} view={view} />
        <Chest view={view} onLastReveal={reveal && !revealing ? () => setLookingBack(true) : undefined} />
        {revealing ? (
          <Reveal seats={seats} place={place} revealing={revealing} />
        ) : (
          Phase && <Phase key={view.round} {...shown} />
        )}
        <Reactions seats={seats} chat={place.chat} />
        <div class="pa-side">
          {table.id && seats.some((seat) => seat.kind === "bot") && <BotsNote language={table.language} />}
          {!deck.size && <p class="pa-note">{t("paris.deck.absent", { name: deck.name })}</p>}
          <LogAndChat
            place={place}
            seats={seats}
            describe={describe}
            opensOn={table.id ? "chat" : "log"}
            chatNote={view.players.some(({ told }) => !told) ? t("paris.chat.hidden") : undefined}
          />
        </div>
        {lookingBack && reveal && !revealing && (
          <Dialog
            title={t("paris.last_reveal")}
            class="pa-looking-back"
            onClose={() => setLookingBack(false)}
          >
            <Verdicts seats={seats} reveal={reveal} turned={reveal.resolved} />
            <Outcomes {...{ seats, place, reveal }} turned={reveal.resolved} />
          </Dialog>
        )}
      </div>
    </DeckContext.Provider>
  );
}
