import { t } from "../locales";
import { seatColour } from "../table/seats";
import { ArchitectSide } from "./art/ArchitectCard";
import { Piece } from "./Piece";
import { sidesOf } from "./pointing";
import { Purse } from "./Purse";
import { useScene } from "./scene";

/** One's Architect cards. Each side is a button, except on a visit, where the whole card goes. */
export function Hand({ seat }: { seat: number }) {
  const { board, pointing } = useScene();
  const hand = board.players[seat]?.hand ?? [];
  return (
    <>
      <Purse key={seat} seat={seat} />
      <div
        class="bx-hand"
        role="group"
        aria-label={t("bruxelles.hand")}
        data-spot={`hand-${seat}`}
        style={{ "--seat": seatColour(seat) }}
      >
        {hand.length === 0 && <p class="bx-aside">{t("bruxelles.hand.empty")}</p>}
        {hand.map((card, index) =>
          pointing.picked.site ? (
            <Piece
              key={index}
              class="bx-architect"
              label={t("bruxelles.do.visit", { card })}
              act={pointing.visitor(index)}
            >
              {sidesOf(card).map((value) => (
                <span key={value} class="bx-side">
                  <ArchitectSide seat={seat} value={value} />
                </span>
              ))}
            </Piece>
          ) : (
            <div key={index} class="bx-architect">
              {sidesOf(card).map((value) => (
                <Piece
                  key={value}
                  class="bx-side"
                  label={t("bruxelles.do.side", { card, value })}
                  act={pointing.side(index, value)}
                >
                  <ArchitectSide seat={seat} value={value} />
                </Piece>
              ))}
            </div>
          ),
        )}
      </div>
    </>
  );
}
