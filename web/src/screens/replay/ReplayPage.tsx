import { useCallback } from "preact/hooks";
import { api, atTable, useAnswer } from "../../connection/api";
import { useHistoryState } from "../../shared/history";
import { t } from "../../shared/locales";
import type { GameRecord } from "../game";
import { ErrorPage, Waiting } from "../table/Frame";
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
}

function OfFile() {
  const { state, push } = useHistoryState<{ file: OpenedFile | null }>({ file: null });
  const open = async (file?: File) => {
    if (!file) return;
    push({ file: { name: file.name, record: await recordIn(file) } });
  };
  const chooser = (words: string, detail?: string) => (
    <Waiting words={words}>
      <label class="button primary file">
        {t("replay.choose")}
        <input
          class="unseen"
          type="file"
          accept=".json"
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
async function recordIn(file: File): Promise<GameRecord | null> {
  try {
    const record = JSON.parse(await file.text()) as GameRecord;
    return typeof record.game === "string" && Array.isArray(record.moves) ? record : null;
  } catch {
    return null;
  }
}
