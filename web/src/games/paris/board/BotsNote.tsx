import { useCallback, useEffect, useState } from "preact/hooks";
import { api, useAnswer } from "../../../connection/api";
import { t } from "../../../shared/locales";

const POLL_MS = 1500;

/** Says so while the bots read stories by their words alone. */
export function BotsNote({ language }: { language: string }) {
  const [asked, setAsked] = useState(0);
  const ask = useCallback(
    () => api.GET("/api/games/{game}/model", { params: { path: { game: "paris" }, query: { language } } }),
    [language],
  );
  const [model] = useAnswer(ask, asked);
  useEffect(() => {
    if (model?.state !== "downloading" && model?.state !== "missing") return;
    const timer = setTimeout(() => setAsked((count) => count + 1), POLL_MS);
    return () => clearTimeout(timer);
  }, [model]);
  if (!model || model.state === "ready") return null;
  return (
    <p class="pa-note">
      {t(model.state === "failed" ? "paris.model.failed" : "paris.model.downloading")}
      {model.state !== "failed" && <progress value={model.progress} aria-label={t("paris.model.progress")} />}
    </p>
  );
}
