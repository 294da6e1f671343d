import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../locales";
import type { TableProps } from "../table/game";
import { Journal } from "../table/Journal";
import { Area } from "./Area";
import { Brussels } from "./Brussels";
import { useHints } from "./coach/hints";
import { useCounting, useStock } from "./counting";
import { decision } from "./decision";
import { describe } from "./describe";
import { Dock, type DockProps } from "./Dock";
import { Flights } from "./flights";
import { useFocus } from "./focus";
import { useFollowing } from "./following";
import { foreseenBoard, foreseenLine } from "./foresight";
import { hintMarks, suggestionMarks, type Marks } from "./marks";
import { Mats, Scoreline } from "./Mats";
import { Piles, Round } from "./Piles";
import { momentOf, usePointing, type Freedom } from "./pointing";
import { SceneContext, type Scene } from "./scene";
import { ScoreSheet } from "./ScoreSheet";
import { countedStep } from "./steps";
import { TipSlip } from "./Tip";
import { Tracks } from "./Tracks";
import type { Line, View } from "./types";

export function Table({ table, place, seats, mode, suggested }: TableProps<View, Line>) {
  const { view } = place;
  const counting = useCounting(place.log, mode, suggested);
  const { step } = counting;
  const shownLines = step?.end;
  const log = useMemo(() => place.log.slice(0, shownLines), [place.log, shownLines]);
  const prompt = step ? null : view.prompt;
  // A replay shows the hand of whoever is to move, and a big screen nobody's.
  const seat = { play: place.seat, lesson: place.seat, replay: prompt?.seat ?? null, screen: null }[mode];

  const benched = table.abandoned || (seat !== null && seats[seat]?.kind === "bot");

  function freedom(): Freedom {
    if (mode === "replay" || mode === "screen" || benched) return "watching";
    if (step) return "counting";
    return mode === "lesson" ? { taught: suggested } : "free";
  }

  const pointing = usePointing(place, seats, freedom());
  const { picked } = pointing;
  const hints = useHints(table.id, place);
  const deciding = prompt && prompt.seat === seat && !benched ? view.players[prompt.seat] : undefined;
  const hinting = table.hints && mode === "play" && deciding && !pointing.onlyPass;

  function marks(): Marks {
    if (!deciding || picked.sent) return {};
    if (suggested) return suggestionMarks(suggested, deciding, mode === "lesson" ? picked : undefined);
    return hinting ? hintMarks(hints, deciding, picked) : {};
  }

  const foreseen = picked.sent && seat !== null ? foreseenLine(picked.sent, seat, view) : null;
  const board = step?.board ?? foreseenBoard(view, foreseen);
  const scene: Scene = {
    mode,
    seats,
    seat,
    view,
    board,
    stock: useStock(view, board.round),
    log,
    counted: step && !counting.resting ? step.lines[0] : null,
    acting: prompt?.seat ?? null,
    pointing,
    marks: marks(),
  };

  const element = useRef<HTMLDivElement>(null);
  useFocus(element, picked, deciding && prompt?.key !== "turn" ? momentOf(place) : null);
  useFollowing(scene, counting.resting);
  const [sheetAside, setSheetAside] = useState(false);
  const scoring = log.some((line) => line.key === "final_scoring");

  function dock(): DockProps {
    if (step) return countedStep(scene, step, counting);
    if (prompt) return decision(scene, prompt, deciding, hinting ? hints : null, suggested);
    const end = log.at(-1);
    return {
      headline: end && describe(end, seats),
      mine: true,
      quiet: true,
      buttons: mode !== "screen" && (
        <button class="button" data-does="sheet" onClick={() => setSheetAside(!sheetAside)}>
          {t(sheetAside ? "bruxelles.do.see_sheet" : "bruxelles.do.see_table")}
        </button>
      ),
    };
  }

  function phase(): string {
    if (step) return `count-${step.lines[0].key}`;
    if (!prompt) return "over";
    return deciding && !picked.sent && mode !== "replay" ? prompt.key : "waiting";
  }

  return (
    <SceneContext.Provider value={scene}>
      <div
        ref={element}
        class={`bx-table bx-for-${board.players.length}`}
        data-phase={phase()}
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
        <Flights log={log} foreseen={foreseen} />
        <TipSlip />
      </div>
    </SceneContext.Provider>
  );
}
