import { useMemo, useRef, useState } from "preact/hooks";
import type { Seat, Shapes } from "../../connection/types";
import { Dialog } from "../../shared/Dialog";
import { useHistoryState } from "../../shared/history";
import { spendPress } from "../../shared/inputGuard";
import { t } from "../../shared/locales";
import { load } from "../../shared/storage";
import type { GameRecord } from "../game";
import { gameNamed } from "../registry";
import { placeAt, seatsOf, tableOf, usePosition } from "../replay/positions";
import { SeatMark } from "../seats";
import { ErrorPage, Frame, Waiting } from "../table/Frame";
import { Calendar } from "./Calendar";
import { dayInWords, today } from "./days";
import { usePace, usePlayback } from "./playback";
import type { Progress } from "./progress";

export type Attempt = Shapes["Attempt_Explanation_"];
export type Choices = Required<Shapes["PuzzleMoves"]>;

interface Props {
  attempt: Attempt;
  choices: Choices;
  /** Whether `attempt` is still the answer to earlier choices. */
  asking: boolean;
  problem: string;
  progress: Progress | null;
  onChoose: (choices: Choices) => void;
}

export function PuzzleTable({ attempt, choices, asking, problem, progress, onChoose }: Props) {
  const { seat, status, explanation, day } = attempt;
  const record = attempt.record as GameRecord;
  const { at, rewinds, step } = usePlayback(record.moves, status === "shown" ? attempt.start : undefined);
  const { position, problem: refused } = usePosition(record, at, seat);
  // The table is mounted anew only once the position to which it goes back has come.
  const mounted = useRef(rewinds);
  const current = position?.at === at;
  if (current) mounted.current = rewinds;
  const [busy, setBusy] = useState(false);
  const caughtUp = at === record.moves.length;
  usePace(current && !caughtUp && !busy ? `${rewinds} ${at}` : null, step, status === "shown");
  const { state, replace } = useHistoryState<{ dialog: "why" | "days" | null }>({ dialog: null });
  const seats = useMemo(
    () => seatsAround(record.game, record.players, seat),
    [record.game, record.players, seat],
  );
  if (refused) return <ErrorPage words={refused} />;
  if (!position) return <Waiting words={t("connecting")} />;

  const choose = (next: Choices) => {
    spendPress();
    onChoose(next);
  };
  const mayMove = status === "playing" && current && caughtUp && !asking;
  const playInTurn = (moves: string[]) => {
    if (mayMove) choose({ moves: [...choices.moves, ...moves], give_up: false });
    return Promise.resolve(mayMove);
  };
  const place = {
    ...placeAt(position, seat),
    draftKey: `puzzle.${record.game}.${day}`,
    legal: mayMove ? position.legal : [],
    play: (move: string) => playInTurn([move]),
    playInTurn,
  };
  const { Table, Explanation } = gameNamed(record.game);
  const button = (key: string, run: () => void, primary = false) => (
    <button
      key={key}
      class={`button ${primary ? "primary" : ""}`}
      data-does={key}
      onClick={() => asking || run()}
    >
      {t(`puzzle.do.${key}`)}
    </button>
  );
  const explain = () => replace({ dialog: "why" });
  const restart = () => choose({ moves: [], give_up: false });
  const buttons = {
    playing: [],
    failed: [
      button("retry", () => choose({ moves: choices.moves.slice(0, -1), give_up: false }), true),
      button("why_not", explain),
      button("give_up", () => choose({ moves: [], give_up: true })),
    ],
    solved: [button("why", explain, true), button("again", restart)],
    shown: [button("why", explain, true), button("again", restart)],
  }[status];
  const banner = (
    <div
      class="banner puzzle paper"
      data-status={asking ? "asking" : status}
      data-ready={current && caughtUp}
    >
      <div>
        <small>
          {t("puzzle.heading", {
            date: dayInWords(day, { weekday: "long", day: "numeric", month: "long" }),
            difficulty: attempt.difficulty,
            hardest: attempt.hardest,
          })}
        </small>
        <p role="status">
          {status === "playing" && <SeatMark seat={seat} />} {problem || verdict(attempt, progress)}
        </p>
      </div>
      {buttons.length > 0 && <div class="row">{buttons}</div>}
    </div>
  );
  const close = () => replace({ dialog: null });
  const [mover, due] = record.moves[at] ?? [];
  return (
    <Frame
      game={record.game}
      houseRules={position.house_rules}
      banner={banner}
      buttons={<button onClick={() => replace({ dialog: "days" })}>{t("puzzle.days")}</button>}
    >
      <Table
        key={mounted.current}
        mode={status === "failed" && !position.result ? "replay" : "play"}
        table={tableOf(record)}
        seats={seats}
        places={[place]}
        place={place}
        result={position.result}
        suggested={status === "shown" && current && mover === seat ? due : undefined}
        onBusy={setBusy}
      />
      {state.dialog === "why" && explanation && Explanation && (
        <Dialog title={t(status === "failed" ? "puzzle.do.why_not" : "puzzle.do.why")} onClose={close}>
          <Explanation explanation={explanation} seats={seats} seat={seat} />
        </Dialog>
      )}
      {state.dialog === "days" && (
        <Dialog title={t("puzzle.title")} onClose={close}>
          <Calendar game={record.game} day={day} progress={progress} />
        </Dialog>
      )}
    </Frame>
  );
}

function seatsAround(game: string, players: number, own: number): Seat[] {
  const name = load("name", "") || t("visitor");
  return seatsOf({ format: 1, game, players }).map((sitter, seat) =>
    seat === own ? { ...sitter, name } : { ...sitter, kind: "bot", name: t("puzzle.defender") },
  );
}

function verdict({ status, record, start, day }: Attempt, progress: Progress | null): string {
  if (status === "playing") return t(record.moves.length > start ? "puzzle.go_on" : "puzzle.task");
  const counts = status === "solved" && day === today() && progress?.solved.includes(day) && progress.streak;
  return counts ? t("puzzle.solved_streak", { count: counts }) : t(`puzzle.${status}`);
}
