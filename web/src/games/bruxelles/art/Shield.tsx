import { SEAT_SHAPES, seatColour } from "../../../screens/seats";
import { BRASS, CREAM, GOLD, INK } from "./palette";

/** Where the leaders' shapes lie on the shield, by how many they are: x, y and scale. */
const QUARTERS = [
  [[5.5, 5.5, 0.8]],
  [
    [3.5, 4, 0.54],
    [13, 13, 0.54],
  ],
  [
    [3.5, 4.5, 0.46],
    [15.5, 4.5, 0.46],
    [9.5, 16, 0.46],
  ],
  [
    [4, 4.5, 0.44],
    [15.5, 4.5, 0.44],
    [5, 15, 0.42],
    [15, 15, 0.42],
  ],
];

/** A coat of arms, bearing the shapes of those who lead its block. It turns to gold once the block is full. */
export function Shield({ leaders, full }: { leaders: number[]; full: boolean }) {
  return (
    <svg class="bx-card" viewBox="0 0 30 34" aria-hidden="true">
      <path
        d="M1.5 2.5q7 1.5 13.5-1 6.5 2.5 13.5 1V17c0 8-7 12-13.5 15.5C8.5 29 1.5 25 1.5 17z"
        fill={full ? GOLD : "#10291f"}
        stroke={full ? INK : BRASS}
        stroke-width="1.5"
        stroke-linejoin="round"
      />
      {leaders.length === 0 && (
        <path
          d="M15 7c3 3 2 7 1 9 3-4 8-1 6 2-1-2-4-1-5.5.5l1 4L15 25l-2.5-2.5 1-4C12 17 9 16 8 18c-2-3 3-6 6-2-1-2-2-6 1-9z"
          fill={BRASS}
          opacity=".7"
        />
      )}
      {leaders.map((seat, index) => {
        const [x, y, scale] = QUARTERS[leaders.length - 1]?.[index] ?? [];
        return (
          <path
            key={seat}
            transform={`translate(${x} ${y}) scale(${scale})`}
            d={SEAT_SHAPES[seat]}
            fill={seatColour(seat)}
            stroke={full ? INK : CREAM}
            stroke-width="1.5"
            stroke-linejoin="round"
          />
        );
      })}
    </svg>
  );
}
