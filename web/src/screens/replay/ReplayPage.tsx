import { useCallback, useState } from "preact/hooks";
import { api, atTable, useAnswer } from "../../connection/api";
import { useHistoryState } from "../../shared/history";
import { t } from "../../shared/locales";
import type { GameRecord } from "../game";
import { ErrorPage, Waiting } from "../table/Frame";
import { arenaGames, type ArenaGame } from "./arena";
import { ArenaList } from "./ArenaList";
import { Replay } from "./Replay";

/** Steps through a finished table's game, or through a record from a file. */
export function ReplayPage({ table }: { table?: string }) {
  return table ? <OfTable table={table} /> : <OfFile />;
}

function OfTable({ table }: { table: string }) {
  const [record, refusal] = useAnswer(
    useCallback(() => api.GET("/api/tables/{table}/record", atTable(table)), [table]),
  );
  const failed = (words: string) => <ErrorPage words={words} />;
  if (record) return <Replay record={record as GameRecord} table={table} failed={failed} />;
  return refusal ? failed(refusal.message) : <Waiting words={t("connecting")} />;
}

interface OpenedFile {
  name: string;
  record: GameRecord | null;
  isRun?: boolean;
}

function OfFile() {
  const { state, push, replace } = useHistoryState<{ file: OpenedFile | null; loser: string }>({
    file: null,
    loser: "",
  });
  // An arena's run is too large for the history, so after a reload it is asked for again.
  const [run, setRun] = useState<{ name: string; games: ArenaGame[] } | null>(null);
  const open = async (file?: File) => {
    if (!file) return;
    const text = await file.text().catch(() => "");
    const games = arenaGames(text);
    if (games) setRun({ name: file.name, games });
    push({ file: { name: file.name, record: recordIn(text), isRun: !!games } });
  };
  const chooser = (words: string, detail?: string) => (
    <Waiting words={words}>
      <label class="button primary file">
        {t("replay.choose")}
        <input
          class="unseen"
          type="file"
          accept=".json,.jsonl"
          onChange={(e) => void open(e.currentTarget.files?.[0])}
        />
      </label>
      <a class="button quiet" href="/">
        {t("home")}
      </a>
      {detail && (
        <details class="hint">
          <summary>{t("replay.details")}</summary>
          {detail}
        </details>
      )}
    </Waiting>
  );
  if (!state.file) return chooser(t("replay.open"));
  const { name: file, record } = state.file;
  if (state.file.isRun) {
    if (run?.name !== file) return chooser(t("replay.open"));
    return (
      <ArenaList
        file={file}
        games={run.games}
        loser={state.loser}
        onLoser={(loser) => replace({ loser })}
        onOpen={({ number, record }) => push({ file: { name: `${file} (${number})`, record } })}
      />
    );
  }
  if (!record) return chooser(t("replay.not_a_record", { file }));
  return (
    <Replay
      key={`${file} ${record.moves.length}`}
      record={record}
      failed={(why) => chooser(t("replay.damaged", { file }), why)}
    />
  );
}

/** Whether its moves can be played is for the server to say. */
function recordIn(text: string): GameRecord | null {
  try {
    const record = JSON.parse(text) as GameRecord;
    return typeof record.game === "string" && Array.isArray(record.moves) ? record : null;
  } catch {
    return null;
  }
}
