import { cardName, typeOf } from "../text/cards";
import { Artwork } from "./Artwork";
import { Cameo } from "./Cameo";
import { Frame } from "./Frame";
import { Glyph, Phrase, type GlyphName, type Sign } from "./Glyph";
import { House } from "./House";
import { Landmark } from "./Landmark";
import { Materials } from "./Materials";
import { Mirrored } from "./Mirrored";
import { BRASS, CREAM, GOLD, INK, TYPE_COLOURS, WINE } from "./palette";

const EMBLEMS: Record<string, Sign> = {
  brugmann: ["bef", 4],
  albert: "nobility",
  buls: "prestige",
  horta: "architecture",
  hankar: "materials",
  vandervelde: "pardon",
};

/** What a card does, by its name or else by its type. */
const EFFECTS: Record<string, Sign[]> = {
  artworks: ["plus", "artworks"],
  materials: ["plus", "materials"],
  houses: ["materials", "gives", "houses"],
  money: ["artworks", "gives", ["bef", 3]],
  expo: ["artworks", "gives", ["vp", 2], "first"],
  brugmann: ["gives", ["bef", 4]],
  albert: ["nobility", "up"],
  buls: ["prestige", "up"],
  horta: ["architecture", "up"],
  hankar: ["materials", "materials", "gives", "materials"],
  vandervelde: ["prison", "gives", "pardon"],
};

function Purse() {
  return (
    <>
      <g stroke={INK} stroke-width="1.2" stroke-linejoin="round">
        <path d="M46 16a4 4 0 1 0-.1 0M54 16a4 4 0 1 0-.1 0" fill={GOLD} />
        <path d="M25 34C6 62 12 84 50 84s44-22 25-50z" fill={WINE} />
        <path d="M22 38C22 10 78 10 78 38l-6 1C70 19 30 19 28 39z" fill={BRASS} />
        <path d="M28 39c2-20 42-20 44 0z" fill={WINE} stroke="none" />
        <Mirrored>
          <path d="M50 70C48 52 40 40 32 44c-6 4-1 12 4 8M50 70c-8-8-20-10-25-4" fill="none" stroke={GOLD} />
        </Mirrored>
      </g>
      <Glyph sign="bef" x={10} y={68} size={28} />
      <Glyph sign="bef" x={62} y={68} size={28} />
      <Glyph sign="bef" x={33} y={65} size={34} />
    </>
  );
}

function Picture({ card }: { card: string }) {
  switch (typeOf(card)) {
    case "artworks":
      return <Artwork card={card} />;
    case "materials":
      return <Materials card={card} />;
    case "houses":
      return <House card={card} />;
    case "nobles":
      return <Cameo card={card} />;
    case "money":
      return <Purse />;
    case "expo":
      return (
        <>
          <circle cx="50" cy="50" r="45" fill="#f6d98f" />
          <Landmark name="expo" />
        </>
      );
  }
}

/** More letters than this would run off the card, and are set closer. */
const LETTERS = 10;

function Name({ children: name }: { children: string }) {
  const narrowed = name.length > LETTERS && { textLength: 104, lengthAdjust: "spacingAndGlyphs" };
  return (
    <text class="bx-name" x="60" y="21.5" font-size="20" fill={INK} {...narrowed}>
      {name}
    </text>
  );
}

/** A small card leaves out the words and signs that could not be read at its size. */
export function ActionCard({ card, small = false }: { card: string; small?: boolean }) {
  const type = typeOf(card);
  const colour = TYPE_COLOURS[type];
  const emblem = EMBLEMS[card];
  return (
    <svg class="bx-card" viewBox="0 0 120 140" aria-hidden="true">
      <rect width="120" height="140" rx="9" fill={colour} />
      {small ? (
        <>
          <rect x="5" y="5" width="110" height="124" rx="6" fill={CREAM} />
          <g transform="translate(6 12) scale(1.08)">
            <Picture card={card} />
          </g>
        </>
      ) : (
        <>
          <path d="M3 10q0-7 7-7h100q7 0 7 7v108c-20-8-34-4-57-4s-37-4-57 4z" fill={CREAM} />
          <g transform="translate(0 23) scale(1 .8)">
            <Frame colour={BRASS} />
          </g>
          <Name>{cardName(card, "short")}</Name>
          <g transform="translate(18 28) scale(.84)">
            <Picture card={card} />
          </g>
          <Phrase signs={EFFECTS[card] ?? EFFECTS[type] ?? []} x={60} y={126.5} size={21} />
        </>
      )}
      {emblem && (
        <g transform={small ? "translate(88 108) scale(1.9)" : "translate(93 94)"}>
          <circle r="15" fill="#17382f" stroke={BRASS} stroke-width="2" />
          <Glyph sign={emblem} x={-11} y={-11} size={22} />
        </g>
      )}
    </svg>
  );
}

export function CardBack({ pile }: { pile: keyof typeof TYPE_COLOURS & GlyphName }) {
  return (
    <svg class="bx-card" viewBox="0 0 120 140" aria-hidden="true">
      <rect
        x="2"
        y="2"
        width="116"
        height="136"
        rx="9"
        fill={TYPE_COLOURS[pile]}
        stroke={BRASS}
        stroke-width="4"
      />
      <g transform="translate(6 12) scale(.9)">
        <Frame colour={GOLD} />
      </g>
      <Glyph sign={pile} x={29} y={34} size={62} />
    </svg>
  );
}
