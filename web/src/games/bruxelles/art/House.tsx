// Four façades after Victor Horta's town houses, each in a box of 100 by 100 under a sky of its own.
import type { JSX } from "preact";
import { Mirrored } from "./Mirrored";
import { GREEN, INK, LAMP, SLATE, WINE } from "./palette";

function Lights({ at, y, width, height }: { at: number[]; y: number; width: number; height: number }) {
  return (
    <>
      {at.map((x) => (
        <path
          key={x}
          d={`M${x} ${y + height}V${y + 2}q${width / 2}-4 ${width} 0v${height - 2}zm0 ${4 - height}h${width}`}
          fill={LAMP}
        />
      ))}
    </>
  );
}

function Railing({ x, y, loops }: { x: number; y: number; loops: number }) {
  return (
    <path
      d={`M${x} ${y}h${loops * 6}m0 6H${x}${"c7-3 3-8 1.5-4s2 4 4.5 4".repeat(loops)}`}
      fill="none"
      stroke={GREEN}
      stroke-width="1.1"
    />
  );
}

const HOUSES: Record<string, { sky: string; front: JSX.Element }> = {
  "house-autrique": {
    sky: "#a9cfe0",
    front: (
      <>
        <path d="M30 97V28L50 7l20 21v69z" fill="#f4ecd9" />
        <path d="M26 31 50 4l24 27h-5L50 11 31 31z" fill={SLATE} />
        <circle cx="50" cy="23" r="4" fill={LAMP} />
        <path d="M34 33h32v13H34z" fill="#5b4630" />
        <path d="M42 33v13M50 33v13M58 33v13" stroke="#f4ecd9" stroke-width="2" />
        <Lights at={[35, 46, 57]} y={52} width={8} height={15} />
        <path d="M30 71h40v2.5H30z" fill="#cdbd98" />
        <path d="M35 97V84q0-6 5.5-8 5.5 2 5.5 8v13z" fill={WINE} />
        <Lights at={[52]} y={78} width={13} height={13} />
      </>
    ),
  },
  "house-eetvelde": {
    sky: "#cfe0b4",
    front: (
      <>
        <path d="M15 97V70h70v27z" fill="#b9ab8e" />
        <path d="M10 30h80v42H10z" fill="#d9824a" />
        <path d="M7 25h86v5H7z" fill={GREEN} />
        <Railing x={14} y={19} loops={12} />
        <Lights at={[14, 33.5, 53.5, 73]} y={34} width={13} height={13} />
        <Lights at={[14, 33.5, 53.5, 73]} y={55} width={13} height={13} />
        <path d="M30 30v42M50 30v42M70 30v42M10 72h80" stroke={GREEN} stroke-width="2.2" />
        <Mirrored>
          <path d="M12 51q4-4 8 0t8 0M32 51q4-4 8 0t8 0" fill="none" stroke="#fbe9c4" />
          <path d="M10 72q6 2 5 10" fill="none" stroke={GREEN} stroke-width="2" />
        </Mirrored>
        <Lights at={[22, 65]} y={78} width={13} height={12} />
        <path d="M43 97V80q7-5 14 0v17z" fill={GREEN} />
      </>
    ),
  },
  "house-solvay": {
    sky: "#f2c2ae",
    front: (
      <>
        <path d="M16 97V28h68v69z" fill="#ddd5c6" />
        <path d="M14 28 24 13h52l10 15z" fill={SLATE} />
        <Lights at={[31, 46, 61]} y={17} width={8} height={8} />
        <Mirrored>
          <path d="M15 35q10-9 22 0v35q-4 8-11 9-7-1-11-9z" fill="#4f8a78" />
          <Lights at={[18, 27]} y={37} width={7} height={13} />
          <Lights at={[18, 27]} y={54} width={7} height={14} />
          <Lights at={[22]} y={83} width={11} height={9} />
        </Mirrored>
        <Lights at={[41, 51]} y={35} width={8} height={12} />
        <Lights at={[41, 51]} y={53} width={8} height={17} />
        <Railing x={38} y={65} loops={4} />
        <path d="M41 97V83q9-10 18 0v14zM50 78v19" fill="#8a5a30" />
      </>
    ),
  },
  "house-tassel": {
    sky: "#b9b0dc",
    front: (
      <>
        <path d="M23 97V22q27-22 54 0v75z" fill="#ecd29a" />
        <path d="M23 38h54M23 50h54M23 62h54M23 74h54M23 86h54" stroke="#b99a5c" stroke-width="1.6" />
        <path d="M19 23q31-29 62 0l-3 3q-28-24-56 0z" fill={WINE} />
        <Lights at={[38, 46.5, 55]} y={21} width={7} height={11} />
        <path d="M31 39q19-8 38 0v27q-5 10-19 11-14-1-19-11z" fill={GREEN} />
        <Lights at={[34, 42.3, 50.7, 59]} y={41} width={7} height={22} />
        <Railing x={35} y={57} loops={5} />
        <path d="M38 68q12 6 24 0" fill="none" stroke={LAMP} stroke-width="2.5" stroke-dasharray="3 2" />
        <path d="M43 97V82h14v15zM50 82v15" fill="#8a5a30" />
        <Lights at={[29, 65]} y={81} width={6} height={10} />
      </>
    ),
  },
};

export function House({ card }: { card: string }) {
  const house = HOUSES[card];
  if (!house) return null;
  return (
    <>
      <path d="M4 97V42C4 14 24 1 50 1s46 13 46 41v55z" fill={house.sky} />
      <path d="M4 97V58h8v-6h12v45zM96 97V54H86v6H74v37z" fill={INK} opacity=".16" />
      <g stroke={INK} stroke-width=".9" stroke-linejoin="round">
        {house.front}
        <path d="M4 97h92" stroke-width="2" />
      </g>
    </>
  );
}
