// One profile in ivory, dressed six ways, in a box of 100 by 100. They are types of the time, not likenesses.
import type { JSX } from "preact";
import { BRASS, GOLD, INK, WINE } from "./palette";

const IVORY = "#fbf3e0";
const CARVED = "#d8c49c";
const FACE =
  "M40 72c2-6 1-10-2-15-7-9-6-28 10-30 10-1 16 5 16 13l-.5 4 5.5 9-4.5 2 .5 4-1.5 1.5c1 6-2 7.5-9 6.5l1 7z";
const COAT = "M25 83q6-9 14-13l17 3q9 4 14 13-22 17-45-3z";
const HAIR = "M61 32c-6 1-9 3-10 9l-3 5c-5-3-7 3-4 6l-4 7c-11-9-11-31 6-34 8-1 14 2 15 7z";
const MOUSTACHE = "M65 55q-6-1-9 3-3 1-4-2 0 7 8 5 5-1 5-6z";

const SITTERS: Record<string, { ground: string; dress: JSX.Element }> = {
  brugmann: {
    ground: "#2f6140",
    dress: (
      <>
        <path d={HAIR} />
        <path d="M49 44c2 6 9 9 8 17-4 7-13 2-12-8z" />
        <path d="M36 34 33 13q14-5 28-1l1 21z" fill={INK} />
        <path d="M35.5 29q13-3 26-1v4l-26 2z" fill={BRASS} />
        <path d="M27 36q20-7 43-3-3 4-9 3-18-2-34 3z" fill={INK} />
      </>
    ),
  },
  albert: {
    ground: "#2c4a8a",
    dress: (
      <>
        <path d={HAIR} />
        <path d="M64 56q-5 0-8-2 2 6 8 3z" />
        <path d="m35 33-4-18 9 7 6-12 7 11 9-8v18q-14-3-27 2z" fill="#f2c651" />
        <path d="m39 67 17 3v6l-18-3z" fill={WINE} />
        <path d="M28 80q8-7 18-2l-1 9-15-2zM34 79v6M38 78v8M42 78v8" fill={GOLD} />
      </>
    ),
  },
  buls: {
    ground: "#8a2a3a",
    dress: (
      <>
        <path d="M35 39q8-1 13 7c-5-3-7 3-4 6l-4 7q-8-8-5-20z" />
        <path d="M48 50q5 10 16 10l5 17C56 74 46 64 48 50z" />
        <path d={MOUSTACHE} />
        <path d="M36 74q8 14 25 12" fill="none" stroke="#c9932a" stroke-width="4" stroke-dasharray="1 4.5" />
      </>
    ),
  },
  hankar: {
    ground: "#a0582a",
    dress: (
      <>
        <path d={HAIR} />
        <path d="M48 47q4 11 17 11c5 10 1 20-6 21-11-4-16-18-11-32z" />
        <path d="M53 63q0 7 4 11M59 64q2 5 1 10" fill="none" />
        <path d={MOUSTACHE} />
        <path d="M27 37c-3-12 22-22 37-13 5 4 2 8-2 9-12-3-22 7-35 4zM46 21l-1-4" fill={INK} />
      </>
    ),
  },
  horta: {
    ground: "#1f6470",
    dress: (
      <>
        <path d="M64 34q-10-1-13 7l-3 5c-5-3-7 3-4 6l-3 9C26 58 24 30 40 24c10-6 28-5 24 10z" />
        <path d="M58 27q-16-2-22 14M52 33q-10 2-15 15" fill="none" />
        <path d="M65 55q-7-1-10 1-4 0-4-5-3 9 6 10 8 0 8-6z" />
        <path d="m57 75-9-5v11zl10-4-2 11z" fill={WINE} />
      </>
    ),
  },
  vandervelde: {
    ground: "#5a3d7d",
    dress: (
      <>
        <path d={HAIR} />
        <path d="M56 63q5 1 8-2l2 13q-8-2-10-11z" />
        <path d={MOUSTACHE} />
        <path d="M35 35c-3-21 27-23 27-2zM28 37q20-7 41-4-18 2-41 6z" fill="#4a3524" />
        <path
          d="M59 40a4.5 4.5 0 1 0 .1 0M55 47q-6 14-3 30"
          fill="none"
          stroke="#8a6414"
          stroke-width="1.2"
        />
        <path d="m56 75 5 1 3 12-6 2z" fill="#d8453f" />
      </>
    ),
  },
};

export function Cameo({ card }: { card: string }) {
  const sitter = SITTERS[card];
  if (!sitter) return null;
  return (
    <g stroke="#6b5636" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="49" cy="50" rx="38" ry="46" fill={sitter.ground} stroke="none" />
      <path d={FACE} fill={IVORY} />
      <path d={COAT} fill="#eadcbb" />
      <path d="M39 70q6 12 15 22M56 44.5q2-1.5 4 0M55 41q4-2 7 0" fill="none" />
      <g fill={CARVED}>{sitter.dress}</g>
      <ellipse cx="49" cy="50" rx="38" ry="46" fill="none" stroke={BRASS} stroke-width="5" />
      <ellipse
        cx="49"
        cy="50"
        rx="38"
        ry="46"
        fill="none"
        stroke="#fff3c9"
        stroke-width="2.2"
        stroke-dasharray="0 5"
      />
    </g>
  );
}
