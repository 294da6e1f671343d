import type { JSX } from "preact";
import { INK } from "./palette";

// Each fills a box of 60 by 46: square bricks, an I of steel, round logs.
const MATERIALS: Record<string, JSX.Element> = {
  brick: (
    <>
      <path d="M3 32h27v13H3zM30 32h27v13H30zM16 6h27v13H16z" fill="#c4532f" />
      <path d="M8 19h22v13H8zM30 19h22v13H30z" fill="#dd7449" />
      <path d="M19 9.5h12M11 22.5h9M33 22.5h9M6 35.5h12M33 35.5h12" stroke="#f3b08c" />
    </>
  ),
  steel: (
    <>
      <path d="M22 20 48 9v22L22 42z" fill="#66819a" />
      <path d="M3 13 32 2h26L31 13z" fill="#d3e0ea" />
      <path d="M31 13 58 2v6L31 20zM31 38l27-12v6L31 45z" fill="#8aa3b9" />
      <path d="M21 38l27-12h10L31 38z" fill="#d3e0ea" />
      <path d="M3 13h28v7H21v18h10v7H3v-7h10V20H3z" fill="#a9bfd1" />
      <path d="M28 27v.1M35 24v.1M42 21v.1" stroke="#e9f1f7" stroke-width="2.6" />
    </>
  ),
  wood: (
    <>
      {[
        [17, 33],
        [43, 33],
        [30, 13],
      ].map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <circle r="12.5" fill="#7a4a26" />
          <circle r="10" fill="#ecc384" stroke="none" />
          <path
            d="M0 0a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.4 5.4 0 0 1 10.8 0A7 7 0 0 1-3 6"
            fill="none"
            stroke="#a86f34"
            stroke-width="1.1"
          />
        </g>
      ))}
    </>
  ),
};

/** The two materials of a card, in a box of 100 by 100. */
export function Materials({ card }: { card: string }) {
  const [first = "", second = ""] = card.split("+");
  return (
    <g stroke={INK} stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
      <path d="M8 62c16-12 28-2 42-11s28-2 42-13" fill="none" stroke="#c9a04e" />
      <g transform="translate(8 2)">{MATERIALS[first]}</g>
      <g transform="translate(32 51)">{MATERIALS[second]}</g>
    </g>
  );
}
