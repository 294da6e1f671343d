import { useCallback, useEffect, useState } from "preact/hooks";
import { api, atTable, rematchIn, useAnswer } from "../../connection/api";
import {
  dropToken,
  heldTables,
  holdRematch,
  markGone,
  tokensAt,
  type HeldTable,
} from "../../connection/tokens";
import { listOf, t } from "../../shared/locales";
import { awaitedAt } from "../registry";
import { nameOf } from "../seats";

const SHOWN = 4;

export function YourGames() {
  const [all, setAll] = useState(false);
  const [held, setHeld] = useState(heldTables);
  const reread = useCallback(() => setHeld(heldTables()), []);
  const tables = Object.entries(held)
    .filter(([, { gone }]) => !gone)
    .sort(([, a], [, b]) => b.visited - a.visited);
  const shown = all ? tables : tables.filter(([, held]) => !held.over).slice(0, SHOWN);
  if (!tables.length) return null;
  return (
    <section class="your-games" aria-label={t("home.your_games")}>
      {shown.map(([id, held]) => (
        <YourGame key={`${id} ${held.tokens[0]}`} id={id} held={held} onDead={reread} />
      ))}
      {shown.length < tables.length && (
        <button class="button quiet" onClick={() => setAll(true)}>
          {t("home.all_games")}
        </button>
      )}
    </section>
  );
}

function YourGame({ id, held, onDead }: { id: string; held: HeldTable; onDead: () => void }) {
  const [token] = held.tokens;
  const [state, refusal] = useAnswer(
    useCallback(() => api.GET("/api/tables/{table}", atTable(id, token)), [id, token]),
  );
  useEffect(() => {
    const rematch = rematchIn(refusal);
    if (rematch) holdRematch(rematch, tokensAt(id));
    if (refusal?.code === "not_found") markGone(id);
    else if (refusal?.code === "bad_token" && token) dropToken(id, token);
    else return;
    onDead();
  }, [id, token, refusal, onDead]);
  if (!state) return null;
  const names = state.seats.flatMap((seat, number) => (seat.name ? nameOf(state.seats, number) : []));
  const yours = state.legal.length > 0 && awaitedAt(state).some((seat) => seat === state.seat);
  const status =
    state.result || state.table.abandoned
      ? t("home.finished")
      : state.view
        ? t(yours ? "home.round_yours" : "home.round", { round: state.view.round })
        : t("home.not_begun");
  return (
    <a class={`your-game ${yours ? "glow" : ""}`} href={`/t/${id}`}>
      <h2>{t(`${state.table.game}.title`)}</h2>
      <strong>{status}</strong>
      <span class="hint">{listOf(names)}</span>
    </a>
  );
}
