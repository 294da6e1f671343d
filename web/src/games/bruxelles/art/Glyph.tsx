// The signs that cards speak in. Each fills a box of 24 by 24.
import { BRASS, CREAM, GOLD, GREEN, INK, WINE } from "./palette";

const SPARK =
  "M12 0l2.7 2.6 3.7-.8 1 3.6 3.6 1.2-.9 3.7L24 12l-1.9 2.7.4 3.6-3.5 1-1.4 3.4-3.4-.8L12 24l-2.6-2.1-3.5.6-1.2-3.4-3.4-1.3.8-3.5L0 12l2.2-2.5-.7-3.6 3.4-1.1 1.2-3.3 3.5.8z";

const GLYPHS = {
  bef: (
    <>
      <circle cx="12" cy="12" r="11" fill="#e8bd55" />
      <circle cx="12" cy="12" r="8.8" fill={GOLD} stroke="#a87d22" stroke-width=".7" />
    </>
  ),
  vp: <path d={SPARK} fill={WINE} stroke={GOLD} />,
  architecture: (
    <>
      <path d="M10.5 6 3 23l3.5-2.5L12 8.5l5.5 12L21 23 13.5 6z" fill="#8fc1d4" />
      <path d="M3 13q9 7 18 0v2.5q-9 6.5-18 0zM11 .5h2V4h-2z" fill={GOLD} />
      <circle cx="12" cy="6" r="3" fill={GOLD} />
    </>
  ),
  nobility: (
    <>
      <path d="M4 18 1.5 7l6 5L12 4l4.5 8 6-5L20 18z" fill="#f2c651" />
      <path d="M4 18h16v3.5H4z" fill="#c4485a" />
      <path d="M12 2v.1M2 6v.1M22 6v.1" stroke="#f2c651" stroke-width="3.6" />
    </>
  ),
  prestige: (
    <>
      <path d="M3 2q9 2 18 0v10c0 6-5 9-9 11-4-2-9-5-9-11z" fill="#4a72bd" />
      <path
        d="M12 4.5c3 3 2 6 1 8 3-4 7-1 5 2-1-2-3-1-4.5.5l1 3L12 20l-2.5-2 1-3C9 13.5 7 12.5 6 14.5c-2-3 2-6 5-2-1-2-2-5 1-8z"
        fill={GOLD}
        stroke="none"
      />
    </>
  ),
  pardon: (
    <path
      d="M7 1.5a5.7 5.7 0 1 0 2.6 10.8L20 23l3-3-2-2 2-2-2.3-2.3-2 2-6.4-6A5.7 5.7 0 0 0 7 1.5zm0 3.4a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6z"
      fill={GOLD}
      fill-rule="evenodd"
    />
  ),
  artworks: (
    <>
      <path d="M4 23V10q0-7 8-9 8 2 8 9v13z" fill="#f2c651" />
      <path d="M4 23V12l8 2v9z" fill="#4f8fd6" />
      <path d="M20 23V12l-8 2v9z" fill="#5fae6b" />
      <path d="m12 6 4 7-4 6-4-6z" fill="#d8453f" />
    </>
  ),
  materials: (
    <>
      <path d="M1 14h11v8H1z" fill="#cc6440" />
      <path d="M12 14h11v8H12z" fill="#9db2c4" />
      <path d="M6.5 6h11v8h-11z" fill="#dcae6c" />
    </>
  ),
  houses: (
    <>
      <path d="M4 23V9h16v14z" fill={CREAM} />
      <path d="M2 10 7 2h10l5 8z" fill="#c4634a" />
      <path d="M9.5 23v-6a2.5 2.5 0 0 1 5 0v6z" fill={GREEN} />
    </>
  ),
  nobles: (
    <>
      <ellipse cx="12" cy="12" rx="9.5" ry="11.3" fill="#a53a4c" stroke={GOLD} stroke-width="1.5" />
      <path d="M12 4.5a4 4.5 0 1 0 .1 0zM6 19q1-5 6-5t6 5q-6 5-12 0z" fill={CREAM} stroke="none" />
    </>
  ),
  expo: (
    <>
      <path d="M12 8V.8l7 2.2-7 2.2" fill="#d8453f" />
      <path d="M3 18a9 10 0 0 1 18 0z" fill="#a9d6de" />
      <path d="M8 18q0-7 4-10 4 3 4 10" fill="none" />
      <path d="M1 18h22v5H1z" fill={GOLD} />
    </>
  ),
  first: (
    <>
      <path d="M6 3c6-3 9 3 16 0l-3 6 3 5c-7 3-10-3-16 0z" fill="#d8453f" />
      <path d="M3.5 1h2.8v22H3.5z" fill={GOLD} />
    </>
  ),
  prison: (
    <>
      <path d="M3 23V10a9 9 0 0 1 18 0v13z" fill="#2b2b33" stroke={CREAM} />
      <path d="M8 3v20M12 1v22M16 3v20M3 14h18" stroke={CREAM} stroke-width="1.4" />
    </>
  ),
  up: <path d="m12 3 8 10h-5v8H9v-8H4z" fill="#a6dc9a" />,
  gives: <path d="m20 12-8 7v-4H4V9h8V5z" fill={CREAM} />,
  each: <path d="m7 7 10 10M17 7 7 17" stroke={BRASS} stroke-width="3" />,
  different: <path d="M5 9h14M5 15h14M15.5 4l-7 16" stroke={BRASS} stroke-width="2.6" />,
  plus: <path d="M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z" fill="#a6dc9a" />,
};

export type GlyphName = keyof typeof GLYPHS;
export const GLYPH_NAMES = Object.keys(GLYPHS) as GlyphName[];
/** A sign, with the number that is written on it. */
export type Sign = GlyphName | [GlyphName, string | number];

export function Glyph({
  sign,
  x = 0,
  y = 0,
  size = 24,
}: {
  sign: Sign;
  x?: number;
  y?: number;
  size?: number;
}) {
  const [name, figure] =
    typeof sign === "string" ? [sign, sign === "bef" ? "F" : sign === "vp" ? "★" : null] : sign;
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 24})`}>
      <g stroke={INK} stroke-width=".9" stroke-linejoin="round" stroke-linecap="round">
        {GLYPHS[name]}
      </g>
      {figure === "★" ? (
        <path d="m12 5.5 1.9 4.3 4.6.4-3.5 3.1 1 4.5-4-2.4-4 2.4 1-4.5-3.5-3.1 4.6-.4z" fill={GOLD} />
      ) : (
        figure !== null && (
          <text class="bx-figure" x="12" y="17.3" font-size="16" fill={name === "vp" ? "#fff" : INK}>
            {figure}
          </text>
        )
      )}
    </g>
  );
}

/** Signs in a row, centred on a point of a card. */
export function Phrase({ signs, x, y, size }: { signs: Sign[]; x: number; y: number; size: number }) {
  const step = size * 1.04;
  return (
    <>
      {signs.map((sign, index) => (
        <Glyph
          key={index}
          sign={sign}
          size={size}
          x={x + (index - signs.length / 2) * step}
          y={y - size / 2}
        />
      ))}
    </>
  );
}

/** A sign among words. */
export function Icon({ sign }: { sign: Sign }) {
  return (
    <svg class="bx-icon" viewBox="-.5 -.5 25 25" aria-hidden="true">
      <Glyph sign={sign} />
    </svg>
  );
}
