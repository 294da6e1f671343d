import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../shared/locales";
import type { TableProps } from "../../screens/game";
import { LogAndChat } from "../../screens/table/LogAndChat";
import { Area } from "./board/Area";
import { Brussels } from "./board/Brussels";
import { Forecast, ForecastButton } from "./coach/Forecast";
import { useHints } from "./coach/hints";
import { useCounting, useStock } from "./animation/counting";
import { decision } from "./dock/decision";
import { describe } from "./text/describe";
import { Dock, type DockProps } from "./dock/Dock";
import { Flights } from "./animation/flights";
import { useFocus } from "./input/focus";
import { useAutoScroll } from "./animation/autoScroll";
import { optimisticBoard, optimisticLine } from "./input/optimistic";
import { hintMarks, reviewMarks, suggestionMarks, type Marks } from "./input/highlights";
import { Mats, Scoreline } from "./board/Mats";
import { Key, KeyButton } from "./key/Key";
import { Piles, Round } from "./board/Piles";
import { momentOf, usePointing, type Freedom } from "./input/pointing";
import { SceneContext, type Scene } from "./context";
import { ScoreSheet } from "./board/ScoreSheet";
import { countedStep } from "./dock/scoringSteps";
import { Tooltip } from "./pieces/Tooltip";
import { Tracks } from "./board/Tracks";
import type { Line, View } from "./types";

export function Table(props: TableProps<View, Line>) {
  const { table, place, seats, mode, suggested, played, forecast, onBusy } = props;
  const { view } = place;
  const counting = useCounting(place.log, mode, suggested);
  const { step } = counting;
  const busy = step !== null && !counting.resting;
  useLayoutEffect(() => onBusy?.(busy), [onBusy, busy]);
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

  const pointing = usePointing(place, seats, freedom(), table.undone);
  const { picked } = pointing;
  const hints = useHints(table.id, place);
  const deciding = prompt && prompt.seat === seat && !benched ? view.players[prompt.seat] : undefined;
  const hinting = table.hints && mode === "play" && deciding && !pointing.onlyPass;

  function marks(): Marks {
    if (!deciding || picked.sent) return {};
    if (suggested && played) return reviewMarks(suggested, played, deciding);
    if (suggested) return suggestionMarks(suggested, deciding, mode === "lesson" ? picked : undefined);
    return hinting ? hintMarks(hints, deciding, picked) : {};
  }

  const optimistic = picked.sent && seat !== null ? optimisticLine(picked.sent, seat, view) : null;
  const board = step?.board ?? optimisticBoard(view, optimistic);
  const scene: Scene = {
    mode,
    seats,
    seat,
    view,
    board,
    stock: useStock(view, board.round),
    log,
    counted: busy ? step.lines[0] : null,
    acting: prompt?.seat ?? null,
    pointing,
    marks: marks(),
  };

  const element = useRef<HTMLDivElement>(null);
  useFocus(element, picked, deciding && prompt?.key !== "turn" ? momentOf(place) : null);
  useAutoScroll(scene, counting.resting);
  const [sheetAside, setSheetAside] = useState(false);
  const [keyOpen, setKeyOpen] = useState(false);
  const [forecastOpen, setForecastOpen] = useState(false);
  const foreseen = view.prompt && (forecast ?? (table.hints && mode === "play" && !table.abandoned));
  const ahead = foreseen && <ForecastButton onClick={() => setForecastOpen(true)} />;
  const sheet = !sheetAside && log.some((line) => line.key === "final_scoring");

  function dock(): DockProps {
    if (step) return countedStep(scene, step, counting);
    if (prompt) return decision(scene, prompt, deciding, hinting ? hints : null, suggested, played);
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
    if (counting.resting) return "counted";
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
        {!sheet && <Scoreline />}
        <div class="bx-centre">
          {sheet ? (
            <ScoreSheet />
          ) : (
            <>
              <Area />
              <div class="bx-stock">
                <Round />
                <Piles />
                {mode !== "screen" && <KeyButton onClick={() => setKeyOpen(true)} />}
                {ahead}
              </div>
            </>
          )}
        </div>
        <div class="bx-city">
          <Brussels />
          {ahead}
          <KeyButton long onClick={() => setKeyOpen(true)} />
          <Tracks />
          <Piles />
        </div>
        <div class="bx-players">
          <Mats />
          <div class="bx-log-chat">
            <LogAndChat place={{ ...place, log }} seats={seats} describe={describe} />
          </div>
        </div>
        <Flights log={log} optimistic={optimistic} />
        <Tooltip />
      </div>
      {keyOpen && <Key onClose={() => setKeyOpen(false)} />}
      {foreseen && forecastOpen && (
        <Forecast
          table={table.id}
          given={forecast}
          moment={momentOf(place)}
          onClose={() => setForecastOpen(false)}
        />
      )}
    </SceneContext.Provider>
  );
}
