import { t } from "../../../shared/locales";
import { seatColour } from "../../../screens/seats";
import { ArchitectSide } from "../art/ArchitectCard";
import { Marker } from "../pieces/Marker";
import type { Act } from "../input/pointing";
import { Piece } from "../pieces/Piece";
import { sidesOf } from "../input/pointing";
import { Purse } from "../pieces/Purse";
import { useScene } from "../context";

/** An Architect card that is picked whole, as when it goes to Brussels or to prison. */
export function WholeCard({
  seat,
  card,
  label,
  act,
  target,
}: {
  seat: number;
  card: string;
  label: string;
  act: Act;
  target?: string;
}) {
  return (
    <Piece
      class="bx-architect"
      style={{ "--seat": seatColour(seat) }}
      label={label}
      act={act}
      target={target}
    >
      {sidesOf(card).map((value) => (
        <span key={value} class="bx-side">
          <ArchitectSide seat={seat} value={value} />
        </span>
      ))}
    </Piece>
  );
}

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
            <WholeCard
              key={index}
              seat={seat}
              card={card}
              label={t("bruxelles.do.visit", { card })}
              act={pointing.visitor(index)}
              target={`card ${index}`}
            />
          ) : (
            <div key={index} class="bx-architect">
              {sidesOf(card).map((value) => (
                <Piece
                  key={value}
                  class="bx-side"
                  label={t("bruxelles.do.side", { card, value })}
                  act={pointing.side(index, value)}
                  target={`side ${index} ${value}`}
                >
                  <ArchitectSide seat={seat} value={value} />
                </Piece>
              ))}
              <Marker target={`card ${index}`} />
            </div>
          ),
        )}
      </div>
    </>
  );
}
