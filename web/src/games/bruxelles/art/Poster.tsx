import { ActionCard } from "./ActionCard";
import { Landmark } from "./Landmark";
import { Mirrored } from "./Mirrored";
import { BRASS, GOLD, GREEN } from "./palette";

const FAN = ["art-blue", "house-solvay", "art-red", "horta", "house-tassel"];

/** Cards fanned out before the sights of Brussels. */
export function Poster() {
  return (
    <svg class="bx-poster" viewBox="0 0 500 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="500" height="200" fill={GREEN} />
      {[250, 190, 130].map((radius) => (
        <circle key={radius} cx="250" cy="190" r={radius} fill={GOLD} opacity=".16" />
      ))}
      <g transform="translate(-6 42) scale(1.6)">
        <Landmark name="hall" />
      </g>
      <g transform="translate(365 68) scale(1.35)">
        <Landmark name="park" />
      </g>
      <Mirrored width={500}>
        <path
          d="M250 16C200 0 150 34 90 16 50 4 14 10 14 36c0 18 26 18 26 2 0-9-11-10-13-3M190 16C130 8 90 40 58 30"
          fill="none"
          stroke={BRASS}
          stroke-width="2.5"
          stroke-linecap="round"
        />
      </Mirrored>
      {[0, 4, 1, 3, 2].map((index) => (
        <g key={index} transform={`rotate(${(index - 2) * 13} 250 330)`}>
          <svg x="202" y="42" width="96" height="112">
            <ActionCard card={FAN[index] ?? ""} />
          </svg>
        </g>
      ))}
    </svg>
  );
}
