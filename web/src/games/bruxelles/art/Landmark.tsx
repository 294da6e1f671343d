// The sights of Brussels, each in a box of 100 by 100 and standing on its bottom edge.
import { Mirrored } from "./Mirrored";
import { BRASS, GREEN, INK, LAMP, SLATE } from "./palette";

const STONE = "#efe2c2";
const SHADE = "#6d5c42";

function arches(from: number, count: number, step: number, y: number, width: number, height: number): string {
  const arch = `v${-height}a${width / 2} ${width / 2} 0 0 1 ${width} 0v${height}z`;
  return Array.from({ length: count }, (_, index) => `M${from + index * step} ${y}${arch}`).join("");
}

const LANDMARKS = {
  exchange: (
    <>
      <path d="M30 44c0-16 8-22 20-23 12 1 20 7 20 23zM46 21v-6h8v6z" fill="#5f9683" />
      <path d="M5 92V54h90v38z" fill="#d8c8a2" />
      <path d="M19 56h62v33H19z" fill={SHADE} />
      <path d="M14 52 50 34l36 18v6H14z" fill={STONE} />
      <path d="M30 51l20-10 20 10z" fill={BRASS} />
      {[18, 29.6, 41.2, 52.8, 64.4, 76].map((x) => (
        <path key={x} d={`M${x - 1} 58h8l-1 3v28h-6V61z`} fill={STONE} />
      ))}
      <path d={arches(8, 2, 78, 80, 6, 12)} fill={LAMP} />
      <path d="M12 89h76v5H12zM3 94h94v5H3z" fill={STONE} />
    </>
  ),
  hall: (
    <>
      <path d="M8 68 15 54h70l7 14z" fill={SLATE} />
      <path d="M8 99V68h84v31z" fill={STONE} />
      <Mirrored>
        <path d="M4 99V62l4-14 4 14v37z" fill="#d8c8a2" />
        <path d={arches(15, 3, 8.5, 81, 4.5, 6) + arches(21, 2, 10, 64, 3, 3)} fill={LAMP} />
        <path d={arches(14, 3, 8.5, 99, 6.5, 8)} fill={SHADE} />
      </Mirrored>
      <path d="M41 99V46l2-7 1 6V30l2-5 4-19 4 19 2 5v15l1-6 2 7v53z" fill={STONE} />
      <path d={arches(47.5, 1, 0, 42, 5, 8) + arches(44, 2, 7, 62, 5, 10)} fill={LAMP} />
      <path d={arches(45, 1, 0, 99, 10, 10)} fill={SHADE} />
      <circle cx="50" cy="73" r="4.5" fill="#fff" />
      <path d="M50 70v3h2.5" fill="none" />
      <circle cx="50" cy="4" r="2.5" fill={LAMP} />
    </>
  ),
  park: (
    <>
      <Mirrored>
        <path d="M2 92V68h16v24z" fill="#d8c8a2" />
        <path d="M50 36H39l-2-8 4-3 2 5 3-7 4 2z" fill="#5f9683" />
      </Mirrored>
      <path d="M50 25V14l5-4" fill="none" stroke="#5f9683" stroke-width="2.5" />
      <path
        d={`M16 96V44h14v-8h40v8h14v52z${arches(22, 3, 20.5, 96, 15, 28)}`}
        fill={STONE}
        fill-rule="evenodd"
      />
      <path d="M13 50h74v4H13z" fill={BRASS} />
      <Mirrored>
        <path d="M2 96c-5-10 0-18 5-17 3-6 12-2 10 4 6 3 4 10 1 13z" fill="#5c9a5a" />
      </Mirrored>
      <path d="M1 96h98v3H1z" fill="#5c9a5a" />
    </>
  ),
  prison: (
    <>
      <path d="M24 99V52h6v5h7v-5h7v5h12v-5h7v5h7v-5h6v47z" fill="#8d8d94" />
      <Mirrored>
        <path d="M7 99V46l-3-5V30h6v5h5v-5h5v5h5v-5h6v11l-3 5v53z" fill="#a9a8ad" />
        <path d={arches(15, 1, 0, 62, 5, 8) + arches(15, 1, 0, 85, 5, 8)} fill={INK} />
      </Mirrored>
      <path d={arches(36, 1, 0, 99, 28, 20)} fill={INK} />
      <path d="M43 68v31M50 65v34M57 68v31M36 80h28M36 90h28" stroke="#a9a8ad" stroke-width="1.5" />
    </>
  ),
  expo: (
    <>
      <path d="M50 22V4l15 4-15 5" fill="#d8453f" />
      <Mirrored>
        <path d="M11 50V33l10 3-10 4" fill="#f2c651" />
        <path d="M5 97V58l6-10 6 10v12h8v27z" fill={STONE} />
        <path d={arches(8.5, 1, 0, 76, 5, 10)} fill={LAMP} />
      </Mirrored>
      <path d="M20 97V56a30 34 0 0 1 60 0v41z" fill={STONE} />
      <path d="M26 72V57a24 28 0 0 1 48 0v15z" fill="#a9d6de" />
      <path
        d="M50 72V29M50 72 36 35M50 72l14-37M50 72 27 50M50 72l23-22M35 72V60a15 16 0 0 1 30 0v12"
        fill="none"
        stroke={GREEN}
        stroke-width="1.2"
      />
      <path d="M41 72a9 9 0 0 1 18 0z" fill={LAMP} />
      <path d={arches(27, 3, 17, 97, 12, 12)} fill="#7d2434" />
      <path d="M3 97h94" stroke-width="2" />
    </>
  ),
};

export function Landmark({ name }: { name: keyof typeof LANDMARKS }) {
  return (
    <g stroke={INK} stroke-width=".8" stroke-linejoin="round">
      {LANDMARKS[name]}
    </g>
  );
}
