// Four stained-glass windows in a box of 100 by 100. Each has an outline of its own, for those who cannot tell the colours apart.
import type { JSX } from "preact";
import { Mirrored } from "./Mirrored";
import { BRASS, INK } from "./palette";

function turns(count: number, from = 0, over = 360): number[] {
  return Array.from({ length: count }, (_, index) => from + (index * over) / count);
}

const WINDOWS: Record<string, { outline: string; ground: string; panes: JSX.Element }> = {
  "art-blue": {
    outline: "M50 6a44 44 0 1 0 .01 0z",
    ground: "#2456a6",
    panes: (
      <>
        {turns(12).map((angle, index) => (
          <path
            key={angle}
            transform={`rotate(${angle} 50 50)`}
            d="M50 50V6a44 44 0 0 1 22 5.9z"
            fill={index % 2 ? "#1f4a96" : "#3571c4"}
          />
        ))}
        <circle cx="50" cy="50" r="33" fill="#5b9be0" />
        <path d="M19 61q10-8 20 0t21 0 21 0a33 33 0 0 1-62 0z" fill="#2f6cc0" />
        <Mirrored>
          <path d="M49 38C38 22 16 20 13 28c0 9 20 13 36 10z" fill="#d9efff" />
          <path d="M49 41C34 38 16 46 19 53c6 6 22-3 30-12z" fill="#a5d4f7" />
          <path d="M49 38 21 28M49 41 26 50" stroke-width=".7" />
        </Mirrored>
        <path d="M50 32c6 4 4 14 2.5 20L50 84l-2.5-32C46 46 44 36 50 32z" fill="#8ff0e4" />
        <circle cx="50" cy="29" r="4.5" fill="#f6eedb" />
      </>
    ),
  },
  "art-green": {
    outline: "M22 95V46C22 24 36 12 50 3c14 9 28 21 28 43v49z",
    ground: "#1f6b41",
    panes: (
      <>
        <path d="M30 95V48c0-17 9-27 20-35 11 8 20 18 20 35v47z" fill="#3f9a58" />
        <Mirrored>
          <path d="M22 46h8M22 64h8M22 80h8M30 23l7 3" />
          <path d="M50 93C48 76 38 68 25 68c2 14 10 23 25 25z" fill="#a9d96f" />
          <path d="M50 76C49 58 41 49 29 46c0 15 7 25 21 30z" fill="#7cc66a" />
          <path d="M50 93Q42 78 31 73M50 76Q43 60 34 53" fill="none" stroke-width=".7" />
          <path d="M50 51C38 48 38 38 32 33c10-2 17 6 18 18z" fill="#d9f0b8" />
        </Mirrored>
        <path d="M50 95V50" stroke-width="2.4" />
        <path d="M50 52c-9-10-8-22 0-32 8 10 9 22 0 32z" fill="#f8fbe6" />
      </>
    ),
  },
  "art-red": {
    outline: "M50 2 97 50 50 98 3 50z",
    ground: "#9c1f2c",
    panes: (
      <>
        {turns(4).map((angle) => (
          <g key={angle} transform={`rotate(${angle} 50 50)`}>
            <path d="M50 2 64 16 50 30 36 16z" fill="#f08a6c" />
            <path d="M50 50 74 26" />
          </g>
        ))}
        {turns(6).map((angle) => (
          <path
            key={angle}
            transform={`rotate(${angle} 50 50)`}
            d="M50 50C30 38 36 21 50 22c14-1 20 16 0 28z"
            fill="#dc3a3a"
          />
        ))}
        {turns(6, 30).map((angle) => (
          <path
            key={angle}
            transform={`rotate(${angle} 50 50)`}
            d="M50 50c-12-8-9-18 0-18s12 10 0 18z"
            fill="#f7806e"
          />
        ))}
        <circle cx="50" cy="50" r="6.5" fill="#ffd9c2" />
      </>
    ),
  },
  "art-yellow": {
    outline: "M50 90 3 42a56 56 0 0 1 94 0z",
    ground: "#e59f1c",
    panes: (
      <>
        <path d="M50 90 3 42q7-11 18-17zM50 90 40 17.5q10-2 20 0zM50 90l47-48q-7-11-18-17z" fill="#f8cf45" />
        <path d="M12 51a47 47 0 0 1 76 0" fill="none" />
        {turns(5, -36, 90).map((angle) => (
          <path
            key={angle}
            transform={`rotate(${angle} 50 80)`}
            d="M50 72c-9-16-7-32 0-44 7 12 9 28 0 44z"
            fill="#fff0a3"
          />
        ))}
        <path d="M50 90 31 70.5a23 23 0 0 1 38 0z" fill="#f7b62b" />
        <circle cx="50" cy="73" r="6.5" fill="#fff8d8" />
      </>
    ),
  },
};

export function Artwork({ card }: { card: string }) {
  const glass = WINDOWS[card];
  if (!glass) return null;
  return (
    <g stroke={INK} stroke-width="1.3" stroke-linejoin="round">
      <path d={glass.outline} fill={glass.ground} />
      {glass.panes}
      <path d={glass.outline} fill="none" stroke-width="4.5" />
      <path d={glass.outline} fill="none" stroke={BRASS} stroke-width="2" />
    </g>
  );
}
