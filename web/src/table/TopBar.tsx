import { useState } from "preact/hooks";
import type { State } from "../connection/types";
import { Links } from "../lobby/Links";
import { t } from "../locales";
import type { Place } from "./game";
import { Rules } from "./Rules";

interface Props {
  state: State;
  places: Place<unknown>[];
  lost: boolean;
}

export function TopBar({ state, places, lost }: Props) {
  const [open, setOpen] = useState<"rules" | "links" | null>(null);
  const watching = places[0]?.seat === null;
  const close = () => setOpen(null);
  return (
    <header class="top-bar">
      <a class="top-home" href="/" aria-label={t("home")}>
        ‹ <span>worldsfair</span>
      </a>
      <h1>{t(`${state.table.game}.title`)}</h1>
      <nav>
        {watching && state.view && <span>{t("watching")}</span>}
        {!watching && state.view && <button onClick={() => setOpen("links")}>{t("links")}</button>}
        <button onClick={() => setOpen("rules")}>{t("rules")}</button>
      </nav>
      {lost && (
        <p class="top-lost" role="status">
          {t("reconnecting")}
        </p>
      )}
      {open === "rules" && <Rules game={state.table.game} onClose={close} />}
      {open === "links" && <Links state={state} places={places} onClose={close} />}
    </header>
  );
}
