// The Art Nouveau area: the grid, a coat of arms where four spaces meet, and a Bonus card under each column.
import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import { ActionCard } from "../art/ActionCard";
import { ArchitectCard } from "../art/ArchitectCard";
import { BonusCard } from "../art/BonusCard";
import { Shield } from "../art/Shield";
import { bonusText, cardName } from "../text/cards";
import { blockName } from "../text/describe";
import { Piece } from "../pieces/Piece";
import { useScene } from "../context";
import { leadInWords, Tally } from "./Tally";
import { cardTip } from "../pieces/Tooltip";
import type { Architect, Block, Bonus, Line } from "../types";

function position(space: string) {
  return { "--column": "abcd".indexOf(space.charAt(0)), "--row": Number(space.slice(1)) - 1 };
}

/** While one thing is counted, all else is in shade. */
function shade(counted: Line | null, space: string): string {
  if (counted?.key === "column") return space.startsWith(counted.column) ? "bx-lit" : "bx-shaded";
  if (counted?.key === "arms") return counted.spaces.includes(space) ? "bx-lit" : "bx-shaded";
  return counted?.key === "arrests" || counted?.key === "jail" ? "bx-shaded" : "";
}

function Space({ space, card }: { space: string; card: string | Architect }) {
  const { seats, counted, pointing } = useScene();
  const shared = {
    class: `bx-space ${shade(counted, space)}`,
    spot: `space-${space}`,
    style: position(space),
  };
  const where = space.toUpperCase();
  if (typeof card === "string") {
    const label = t("bruxelles.space", { space: where, card: cardName(card) });
    return (
      <Piece
        {...shared}
        label={label}
        tip={cardTip(card)}
        act={pointing.space(space)}
        tellsWhenPicked={!pointing.picked.side}
        target={`space ${space}`}
      >
        <ActionCard card={card} />
      </Piece>
    );
  }
  const title = t("bruxelles.architect.placed", {
    name: card.seat === null ? t("bruxelles.neutral") : nameOf(seats, card.seat),
    value: card.value,
  });
  const text = t(card.seat === null ? "bruxelles.text.neutral" : "bruxelles.text.placed");
  return (
    <Piece {...shared} label={t("bruxelles.space", { space: where, card: title })} tip={{ title, text }}>
      <ArchitectCard seat={card.seat} value={card.value} />
    </Piece>
  );
}

function CoatOfArms({ block }: { block: Block }) {
  const { seats, counted } = useScene();
  const [corner = ""] = block.spaces;
  const title = t("bruxelles.arms", { block: blockName(block.spaces) });
  const state = `${t(block.full ? "bruxelles.arms.full" : "bruxelles.arms.open")} ${leadInWords(block.leaders, seats)}`;
  const lit = counted?.key === "arms" && counted.spaces[0] === corner;
  return (
    <Piece
      class={`bx-arms ${block.full ? "bx-full" : ""} ${lit ? "bx-lit" : ""}`}
      spot={`block-${corner}`}
      style={position(corner)}
      label={title}
      tip={{ title, text: `${state} ${t("bruxelles.text.arms")}` }}
    >
      <Shield leaders={block.leaders} full={block.full} />
    </Piece>
  );
}

function ColumnFoot({ column, bonus }: { column: string; bonus: Bonus }) {
  const { board, view, counted } = useScene();
  const half = view.bottom_halves[bonus];
  const standing = board.standings.columns[column];
  const title = t("bruxelles.bonus", { column: column.toUpperCase(), bonus: t(`bruxelles.track.${bonus}`) });
  const text = bonusText(bonus, view);
  return (
    <div class={`bx-foot ${shade(counted, column)}`}>
      <div class="bx-column-tally">{standing && <Tally standing={standing} />}</div>
      <Piece
        class="bx-bonus"
        label={title}
        tip={{ title, text, picture: <BonusCard bonus={bonus} half={half} /> }}
      >
        <BonusCard bonus={bonus} half={half} />
        <span class="bx-letter">{column.toUpperCase()}</span>
      </Piece>
    </div>
  );
}

export function Area() {
  const { board } = useScene();
  const spaces = Object.entries(board.grid);
  return (
    <section class="bx-area" aria-label={t("bruxelles.area")} style={{ "--rows": spaces.length / 4 }}>
      <div class="bx-rows" aria-hidden="true">
        {spaces.map(([space]) => space.startsWith("a") && <span key={space}>{space.slice(1)}</span>)}
      </div>
      <div class="bx-grid" key={board.round}>
        {spaces.map(([space, card]) => (
          <Space key={space} space={space} card={card} />
        ))}
        {board.standings.blocks.map((block) => (
          <CoatOfArms key={block.spaces[0]} block={block} />
        ))}
      </div>
      <div class="bx-feet">
        {Object.entries(board.bonuses).map(([column, bonus]) => (
          <ColumnFoot key={column} column={column} bonus={bonus} />
        ))}
      </div>
    </section>
  );
}
