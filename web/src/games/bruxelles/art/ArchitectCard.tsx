import { SEAT_SHAPES, seatColour } from "../../../screens/seats";
import { Frame } from "./Frame";
import { Mirrored } from "./Mirrored";
import { CREAM, INK } from "./palette";

const NEUTRAL = { colour: "#8b8d88", shape: "M7 1h10l6 6v10l-6 6H7l-6-6V7z" };
const TRIANGLE = 2;

/** A seat's shape with a value on it, centred on the origin and 24 across. */
function Seal({ seat, value }: { seat: number | null; value: number }) {
  return (
    <>
      <path
        transform="translate(-12 -12)"
        d={seat === null ? NEUTRAL.shape : SEAT_SHAPES[seat]}
        fill={CREAM}
        stroke={INK}
        stroke-width=".5"
        stroke-linejoin="round"
      />
      <text class="bx-figure" y={seat === TRIANGLE ? 7.4 : 4.6} font-size="14" fill={INK}>
        {value}
      </text>
    </>
  );
}

/** An Architect card as it lies on the grid, one side up. */
export function ArchitectCard({ seat, value }: { seat: number | null; value: number }) {
  return (
    <svg class="bx-card" viewBox="0 0 120 140" aria-hidden="true">
      <rect width="120" height="140" rx="9" fill={seat === null ? NEUTRAL.colour : seatColour(seat)} />
      <rect
        x="2"
        y="2"
        width="116"
        height="136"
        rx="7.5"
        fill="none"
        stroke={INK}
        stroke-opacity=".3"
        stroke-width="4"
      />
      <g transform="translate(4 6) scale(.933 1)" opacity=".75">
        <Frame colour={CREAM} />
      </g>
      <Mirrored width={120}>
        <path
          d="M60 130c-4-14-22-16-24-8-1 5 6 7 8 3M60 12c-4 10-18 12-20 6"
          fill="none"
          stroke={CREAM}
          stroke-width="1.5"
          opacity=".75"
        />
      </Mirrored>
      <g transform="translate(60 68) scale(3.1)">
        <Seal seat={seat} value={value} />
      </g>
    </svg>
  );
}

/** One side of a card in hand, where both are shown. */
export function ArchitectSide({ seat, value }: { seat: number; value: number }) {
  return (
    <svg class="bx-side-face" viewBox="-20 -14 40 28" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <g transform="translate(-20 -14)" opacity=".7">
        <Mirrored width={40}>
          <path
            d="M6 25C0 22 5 14 3 7c-1-5 5-5 4-1"
            fill="none"
            stroke={CREAM}
            stroke-width=".8"
            stroke-linecap="round"
          />
        </Mirrored>
      </g>
      <Seal seat={seat} value={value} />
    </svg>
  );
}

/** An Architect card where no side is up: in Brussels, in prison, or in another's hand. */
export function ArchitectBack({ seat, card }: { seat: number; card: string }) {
  return (
    <svg class="bx-card" viewBox="0 0 24 28" aria-hidden="true">
      <rect width="24" height="28" rx="2.5" fill={seatColour(seat)} />
      <path d="M1 14.5h22V25q0 2-2 2H3q-2 0-2-2z" fill={CREAM} />
      <path
        transform="translate(6.5 2) scale(.46)"
        d={SEAT_SHAPES[seat]}
        fill={CREAM}
        stroke={INK}
        stroke-width="1.2"
      />
      <text class="bx-figure" x="12" y="24.8" font-size="12" fill={INK}>
        {card}
      </text>
    </svg>
  );
}
