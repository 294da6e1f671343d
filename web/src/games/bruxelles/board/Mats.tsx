// What lies in front of each player.
import { listOf, t } from "../../../shared/locales";
import { seatColour, SeatName } from "../../../screens/seats";
import { ActionCard } from "../art/ActionCard";
import { ArchitectBack } from "../art/ArchitectCard";
import { Icon } from "../art/Glyph";
import { cardName, stacks, typeOf } from "../text/cards";
import type { Act } from "../input/pointing";
import { Piece } from "../pieces/Piece";
import { Round } from "./Piles";
import { Purse } from "../pieces/Purse";
import { useScene } from "../context";
import { cardTip } from "../pieces/Tooltip";
import { PILES, type Player } from "../types";

function FirstPlayer({ seat }: { seat: number }) {
  if (useScene().board.first !== seat) return null;
  return (
    <span class="bx-first" role="img" aria-label={t("bruxelles.first")} title={t("bruxelles.first")}>
      <Icon sign="first" />
    </span>
  );
}

/** Once everyone has passed, it tells nothing. */
function Passed({ seat }: { seat: number }) {
  const { players } = useScene().board;
  if (!players[seat]?.passed || players.every(({ passed }) => passed)) return null;
  return <span class="bx-passed">{t("bruxelles.passed")}</span>;
}

function Owned({
  seat,
  player,
  card,
  copies,
}: {
  seat: number;
  player: Player;
  card: string;
  copies: number;
}) {
  const { view, pointing } = useScene();
  const tapped = player.tapped.includes(card);

  function act(): Act {
    if (view.prompt?.seat !== seat) return undefined;
    if (view.prompt.key !== "build") return pointing.answer(seat, `${view.prompt.key} ${card}`);
    if (typeOf(card) !== "materials") return undefined;
    // A click on a stack takes its next copy, and puts one back once all are taken.
    const indexes = player.materials.flatMap((other, index) => (other === card ? [index] : []));
    return pointing.material(
      indexes.find((index) => !pointing.picked.cards?.includes(index)) ?? indexes[0] ?? 0,
    );
  }

  const name = copies > 1 ? `${cardName(card)} ×${copies}` : cardName(card);
  return (
    <Piece
      class={`bx-owned ${tapped ? "bx-tapped" : ""}`}
      label={tapped ? t("bruxelles.tapped", { card: name }) : name}
      tip={cardTip(card)}
      act={view.prompt?.key === "keep" ? undefined : act()}
    >
      <ActionCard card={card} small />
      {copies > 1 && <span class="bx-copies">×{copies}</span>}
    </Piece>
  );
}

function Mat({ seat, player }: { seat: number; player: Player }) {
  const { seats, seat: own, acting } = useScene();
  const owned = stacks([...PILES.flatMap((pile) => player[pile]), ...(player.expo ? ["expo"] : [])]);
  const hand = player.hand.length
    ? t("bruxelles.hand.of", { cards: listOf(player.hand) })
    : t("bruxelles.hand.empty");
  return (
    <div
      role="group"
      class={`bx-mat ${own === seat ? "bx-own" : ""} ${acting === seat ? "bx-acting" : ""}`}
      style={{ "--seat": seatColour(seat) }}
      aria-label={seats[seat]?.name ?? undefined}
    >
      <div class="bx-mat-head">
        <SeatName seats={seats} seat={seat} />
        <FirstPlayer seat={seat} />
        <Passed seat={seat} />
        <span class="bx-held" data-spot={`hand-${seat}`} role="img" aria-label={hand} title={hand}>
          {player.hand.map((card, index) => (
            <span key={index} class={card === player.hand[index + 1] ? "bx-under" : undefined}>
              <ArchitectBack seat={seat} card={card} />
            </span>
          ))}
        </span>
        <Purse seat={seat} />
      </div>
      <div class="bx-shelf" data-spot={`shelf-${seat}`} style={{ "--stacks": owned.length }}>
        {owned.map(([card, copies]) => (
          <Owned key={card} seat={seat} player={player} card={card} copies={copies} />
        ))}
      </div>
    </div>
  );
}

export function Mats() {
  const { players } = useScene().board;
  return (
    <section class="bx-mats" aria-label={t("bruxelles.players")}>
      {players.map((player, seat) => (
        <Mat key={seat} seat={seat} player={player} />
      ))}
    </section>
  );
}

/** On a narrow screen the mats are out of sight, so this keeps the score above the grid. */
export function Scoreline() {
  const { board, seats, acting } = useScene();
  return (
    <div class="bx-scoreline" aria-hidden="true">
      <Round />
      {board.players.map((_, seat) => (
        <div
          key={seat}
          class={acting === seat ? "bx-acting" : undefined}
          style={{ "--seat": seatColour(seat) }}
          data-spot={`hand-${seat} shelf-${seat}`}
        >
          <span class="bx-scoreline-name">
            <SeatName seats={seats} seat={seat} />
            <FirstPlayer seat={seat} />
          </span>
          <Purse seat={seat} />
          <Passed seat={seat} />
        </div>
      ))}
    </div>
  );
}
