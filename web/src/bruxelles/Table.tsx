import { useMemo, useState } from "preact/hooks";
import { t } from "../locales";
import type { TableProps } from "../table/game";
import { Journal } from "../table/Journal";
import { Area } from "./Area";
import { Brussels } from "./Brussels";
import { useCounting } from "./counting";
import { describe } from "./describe";
import { Dock, type DockProps } from "./Dock";
import { Flights } from "./flights";
import { useFollowing } from "./following";
import { Mats, Scoreline } from "./Mats";
import { Piles, Round } from "./Piles";
import { usePointing } from "./pointing";
import { onShow, question } from "./questions";
import { SceneContext, type Scene } from "./scene";
import { ScoreSheet } from "./ScoreSheet";
import { countedStep } from "./steps";
import { TipSlip } from "./Tip";
import { Tracks } from "./Tracks";
import { ownTurn, waiting } from "./turn";
import type { Line, View } from "./types";

export function Table({ place, seats }: TableProps<View, Line>) {
  const { view, seat } = place;
  const counting = useCounting(place.log);
  const { step } = counting;
  const pointing = usePointing(place, seats, step !== null);
  const [sheetAside, setSheetAside] = useState(false);
  const shownLines = step?.end;
  const log = useMemo(() => place.log.slice(0, shownLines), [place.log, shownLines]);
  const prompt = step ? null : view.prompt;
  const scoring = log.some((line) => line.key === "final_scoring");
  const board = step?.board ?? view;
  const scene: Scene = {
    seats,
    seat,
    view,
    board,
    log,
    counted: step?.lines[0] ?? null,
    acting: prompt?.seat ?? null,
    pointing,
  };

  useFollowing(scene.counted, board.round);

  function dock(): DockProps {
    if (step) return countedStep(scene, step, counting);
    if (!prompt) return ending();
    const player = view.players[prompt.seat];
    if (prompt.seat !== seat || !player) {
      const watching = waiting(scene, prompt);
      return { ...watching, children: onShow(scene) ?? watching.children };
    }
    return prompt.key === "turn" ? ownTurn(scene, prompt, place.legal) : question(scene, prompt, player);
  }

  function ending(): DockProps {
    const end = log.at(-1);
    return {
      headline: end && describe(end, seats),
      mine: true,
      buttons: (
        <button class="button" data-does="sheet" onClick={() => setSheetAside(!sheetAside)}>
          {t(sheetAside ? "bruxelles.do.see_sheet" : "bruxelles.do.see_table")}
        </button>
      ),
    };
  }

  const phase = step
    ? `count-${step.lines[0].key}`
    : prompt
      ? prompt.seat === seat
        ? prompt.key
        : "waiting"
      : "over";
  return (
    <SceneContext.Provider value={scene}>
      <div
        class={`bx-table bx-for-${board.players.length}`}
        data-phase={phase}
        data-shown={log.length}
        onKeyDown={(event) => event.key === "Escape" && pointing.cancel()}
      >
        <Dock {...dock()} />
        <Scoreline />
        <div class="bx-centre">
          {scoring && !sheetAside ? (
            <ScoreSheet />
          ) : (
            <>
              <Area />
              <div class="bx-stock">
                <Round />
                <Piles />
              </div>
            </>
          )}
        </div>
        <div class="bx-city">
          <Brussels />
          <Tracks />
          <Piles />
        </div>
        <div class="bx-company">
          <Mats />
          <div class="bx-journal">
            <Journal place={{ ...place, log }} seats={seats} describe={describe} />
          </div>
        </div>
        <Flights log={log} />
        <TipSlip />
      </div>
    </SceneContext.Provider>
  );
}
