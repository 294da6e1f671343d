import { useEffect, useState } from "preact/hooks";
import { api, keepAsking, type Refused } from "../../connection/api";
import { useDraft } from "../../shared/drafts";
import { t } from "../../shared/locales";
import { ErrorPage, Waiting } from "../table/Frame";
import { today } from "./days";
import { useKept, useProgress } from "./progress";
import { PuzzleTable, type Attempt, type Choices } from "./PuzzleTable";
import "./puzzle.css";

const UNTOUCHED: Choices = { moves: [], give_up: false };

/** The server keeps no attempt: each answer is worked out from all of the player's moves so far. */
export function PuzzlePage({ game, day: named }: { game: string; day?: string }) {
  // Fixed at the first sight, so that midnight does not swap the puzzle under a player.
  const [day] = useState(named || today);
  const [choices, setChoices] = useDraft(`puzzle.${game}.choices`, UNTOUCHED, day);
  const [answer, setAnswer] = useState<{ to: Choices; attempt: Attempt } | null>(null);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  useEffect(
    () =>
      keepAsking(
        () => api.POST("/api/games/{game}/puzzles/{day}", { params: { path: { game, day } }, body: choices }),
        (attempt) => {
          setAnswer({ to: choices, attempt });
          setRefusal(null);
        },
        setRefusal,
      ),
    [game, day, choices],
  );
  const ended = answer && ["solved", "shown"].includes(answer.attempt.status) ? answer.to : null;
  const progress = useProgress(answer && game, useKept(game, day, ended));
  // Moves that were kept from another release may not fit its puzzle.
  const stale = refusal?.code === "illegal";
  useEffect(() => void (stale && choices !== UNTOUCHED && setChoices(UNTOUCHED)));

  if (refusal && !refusal.temporary && !stale)
    return <ErrorPage words={refusal.code === "invalid" ? t("puzzle.none") : refusal.message} />;
  if (!answer) return <Waiting words={refusal?.message ?? t("connecting")} />;
  return (
    <PuzzleTable
      attempt={answer.attempt}
      choices={choices}
      asking={answer.to !== choices}
      problem={refusal?.temporary ? `${refusal.message} ${t("home.retrying")}` : ""}
      progress={progress}
      onChoose={(next) => setChoices(next.moves.length || next.give_up ? next : UNTOUCHED)}
    />
  );
}
