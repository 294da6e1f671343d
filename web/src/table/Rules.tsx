import { useEffect, useState } from "preact/hooks";
import { language, t } from "../locales";
import { Dialog } from "./Dialog";
import "./rules.css";

const PAGES = import.meta.glob<string>("../../../docs/**/{bruxelles,paris}.md", { import: "default" });

export function Rules({ game, onClose }: { game: string; onClose: () => void }) {
  const [html, setHtml] = useState("");
  useEffect(() => {
    (PAGES[`../../../docs/${language}/${game}.md`] ?? PAGES[`../../../docs/${game}.md`])?.().then(
      setHtml,
      () => setHtml(t("unreachable")),
    );
  }, [game]);
  return (
    <Dialog title={t("rules.of", { game: t(`${game}.title`) })} class="rules" onClose={onClose}>
      <div tabIndex={0} dangerouslySetInnerHTML={{ __html: html }} />
    </Dialog>
  );
}
