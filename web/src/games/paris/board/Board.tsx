import { useState } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import { Dialog } from "../../../shared/Dialog";
import { t } from "../../../shared/locales";
import { notify } from "../../../shared/notices";
import { nameOf, SeatMark } from "../../../screens/seats";
import { Icon } from "./Icon";
import type { View } from "../types";

/** The ladder of rows, laid on its side as a street. */
export function Board({ seats, view }: { seats: Seat[]; view: View }) {
  const { board, players, beast } = view;
  const last = Math.max(...board.rings);
  const rows = Array.from({ length: last - board.start + 1 }, (_, index) => board.start + index);
  const gap = Math.min(...players.map((player) => player.row)) - beast;
  const at = (row: number) => ({ left: `${((row - board.start + 0.5) / rows.length) * 100}%` });
  return (
    <section class="pa-board" aria-label={t("paris.board")}>
      <ol>
        {rows.map((row) => (
          <li key={row} class={row <= beast ? "overrun" : ""}>
            <Signs view={view} row={row} />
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
            class={`pa-pawn ${captured ? "captured" : ""} ${beside > 3 ? "crowded" : ""}`}
            style={{
              ...at(row),
              "--shift": (place % 3) - (Math.min(beside, 3) - 1) / 2,
              "--tier": Math.floor(place / 3),
            }}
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

function Signs({ view: { board, players, beast }, row }: { view: View; row: number }) {
  const reached = players.some((player) => player.row >= row);
  const all = [
    { what: "ring", here: board.rings.includes(row), spent: reached },
    { what: "chest", here: board.item === row, spent: reached },
    { what: "redraw", here: board.redraws.includes(row), spent: row <= beast },
    { what: "hunt", here: board.hunts.includes(row), spent: row <= beast },
  ] as const;
  const signs = all.filter((sign) => sign.here);
  const words = signs.map(({ what }) => t(`paris.board.${what}`)).join(" ");
  if (!words) return null;
  return (
    <button
      class="pa-signs"
      title={words}
      aria-label={t("paris.board.row", { row, words })}
      onClick={() => notify(words)}
    >
      {signs.map(({ what, spent }) => (
        <span key={what} class={spent ? "spent" : ""}>
          <Icon name={what} />
        </span>
      ))}
    </button>
  );
}

function Key({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("paris.board.key")} class="pa-key" onClose={onClose}>
      <ul>
        {(["ring", "chest", "beast", "hunt", "redraw", "main"] as const).map((what) => (
          <li key={what}>
            <Icon name={what} /> {t(what === "beast" ? "paris.board.the_beast" : `paris.board.${what}`)}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function Chest({ view, onLastReveal }: { view: View; onLastReveal?: () => void }) {
  const { rings, item, board } = view;
  const [explaining, setExplaining] = useState(false);
  return (
    <section class="pa-chest" aria-label={t("paris.chest")}>
      <h2>{view.final ? t("paris.final_scene") : t("paris.round", { round: view.round })}</h2>
      <button class="pa-tally" onClick={() => setExplaining(true)}>
        <span class="pa-rings">
          {board.rings.map((row, index) => (
            <span key={row} class={index < rings ? "won" : ""}>
              <Icon name="ring" />
            </span>
          ))}
        </span>
        <span class="pa-ring-count" aria-hidden="true">
          {rings}/{board.rings.length}
        </span>
        <span class="unseen">{t("paris.chest.rings", { rings, total: board.rings.length })}</span>
        <span class="pa-help" role="img" aria-label={t("paris.board.key")}>
          ?
        </span>
      </button>
      {explaining && <Key onClose={() => setExplaining(false)} />}
      {item ? (
        <button
          class="pa-held"
          aria-label={t(`paris.item.${item}`)}
          title={t(`paris.item.${item}.does`)}
          onClick={() => notify(`${t(`paris.item.${item}`)} – ${t(`paris.item.${item}.does`)}`)}
        >
          <Icon name={item} /> <span>{t(`paris.item.${item}`)}</span>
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
