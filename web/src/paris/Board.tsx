import type { Seat } from "../connection/types";
import { t } from "../locales";
import { tell } from "../table/notices";
import { nameOf, SeatMark } from "../table/seats";
import { Icon } from "./Icon";
import type { View } from "./types";

/** The ladder of rows, laid on its side as a street. */
export function Board({ seats, view }: { seats: Seat[]; view: View }) {
  const { board, players, beast } = view;
  const last = Math.max(...board.rings);
  const rows = Array.from({ length: last - board.start + 1 }, (_, index) => board.start + index);
  const furthest = Math.max(...players.map((player) => player.row));
  const gap = Math.min(...players.map((player) => player.row)) - beast;
  const at = (row: number) => ({ left: `${((row - board.start + 0.5) / rows.length) * 100}%` });
  return (
    <section class="pa-board" aria-label={t("paris.board")}>
      <ol>
        {rows.map((row) => (
          <li key={row} class={row <= beast ? "overrun" : ""}>
            {board.rings.includes(row) && <Sign what="ring" spent={row <= furthest} />}
            {board.item === row && <Sign what="chest" spent={row <= furthest} />}
            {board.redraws.includes(row) && <Sign what="redraw" spent={row <= beast} />}
            {board.hunts.includes(row) && <Sign what="hunt" spent={row <= beast} />}
          </li>
        ))}
      </ol>
      {players.map(({ row, captured }, seat) => {
        const beside = players.filter((other) => other.row === row).length;
        const place = players.slice(0, seat).filter((other) => other.row === row).length;
        const label = t("paris.board.pawn", { name: nameOf(seats, seat), row });
        return (
          <span
            key={seat}
            class={`pa-pawn ${captured ? "captured" : ""}`}
            style={{ ...at(row), "--shift": place - (beside - 1) / 2, "--beside": beside }}
            role="img"
            title={label}
            aria-label={label}
          >
            <SeatMark seat={seat} />
          </span>
        );
      })}
      <span
        class="pa-beast"
        style={at(beast)}
        role="img"
        aria-label={gap > 0 ? t("paris.board.beast", { count: gap }) : t("paris.board.caught_up")}
      >
        <Icon name="beast" />
      </span>
    </section>
  );
}

function Sign({ what, spent }: { what: "ring" | "chest" | "redraw" | "hunt"; spent: boolean }) {
  const words = t(`paris.board.${what}`);
  return (
    <button
      class={`pa-sign ${spent ? "spent" : ""}`}
      title={words}
      aria-label={words}
      onClick={() => tell(words)}
    >
      <Icon name={what} />
    </button>
  );
}

export function Chest({ view, onLastReveal }: { view: View; onLastReveal?: () => void }) {
  const { rings, item, board } = view;
  return (
    <section class="pa-chest" aria-label={t("paris.chest")}>
      <h2>{view.final ? t("paris.final_scene") : t("paris.round", { round: view.round })}</h2>
      <span
        class="pa-rings"
        role="img"
        aria-label={t("paris.chest.rings", { rings, total: board.rings.length })}
      >
        {board.rings.map((row, index) => (
          <span key={row} class={index < rings ? "won" : ""}>
            <Icon name="ring" />
          </span>
        ))}
      </span>
      {item ? (
        <button
          class="pa-held"
          title={t(`paris.item.${item}.does`)}
          onClick={() => tell(t(`paris.item.${item}.does`))}
        >
          <Icon name={item} /> {t(`paris.item.${item}`)}
        </button>
      ) : (
        <span class="pa-held hint">{t("paris.chest.no_item")}</span>
      )}
      {onLastReveal && (
        <button class="pa-again" onClick={onLastReveal}>
          {t("paris.last_reveal")}
        </button>
      )}
    </section>
  );
}
