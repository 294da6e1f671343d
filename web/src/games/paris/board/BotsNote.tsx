import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../../connection/api";
import type { Shapes } from "../../../connection/types";
import { t } from "../../../shared/locales";

const POLL_MS = 1500;

/** Says so while the bots read stories by their words alone. */
export function BotsNote({ language }: { language: string }) {
  const [asked, setAsked] = useState(0);
  const model = useAnswer<Shapes["ModelInfo"]>(`/games/paris/model?language=${language}`, null, asked);
  useEffect(() => {
    if (model?.state !== "downloading" && model?.state !== "missing") return;
    const timer = setTimeout(() => setAsked((count) => count + 1), POLL_MS);
    return () => clearTimeout(timer);
  }, [model]);
  if (!model || model.state === "ready") return null;
  return (
    <p class="pa-note" title={model.reason}>
      {t(model.state === "failed" ? "paris.model.failed" : "paris.model.downloading")}
      {model.state !== "failed" && <progress value={model.progress} aria-label={t("paris.model.progress")} />}
    </p>
  );
}
