// Cards seen to travel. The table is always drawn as it now is; copies fly over it, from and to its `data-spot`s.
import { render, type ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../../../shared/motion";
import { ActionCard } from "../art/ActionCard";
import { ArchitectBack, ArchitectCard } from "../art/ArchitectCard";
import { Icon } from "../art/Glyph";
import { typeOf } from "../text/cards";
import type { Line } from "../types";

interface Flight {
  thing: ComponentChild;
  from: string;
  to: string;
  /** The size at take-off and at landing, as a share of a card on the grid. */
  scale: [number, number];
  /** It lies at `from` until it leaves, and what lies at `to` is unseen until it lands. */
  waits?: boolean;
  covers?: boolean;
}

const FLIGHT_MS = 520;
const STAGGER_MS = 130;
/** More than this at once is catching up after a lost connection, not play. */
const MOST_LINES = 12;

/** Other cards stop in the tray, where their question is asked. */
function keptAtOnce(card: string): boolean {
  return ["artworks", "materials", "expo"].includes(typeOf(card));
}

function flightsOf(line: Line, before: Line | undefined): Flight[] {
  if (line.key === "arms") {
    const from = `block-${line.spaces[0]}`;
    return line.leaders.map((seat) => ({
      thing: <Icon sign="vp" />,
      from,
      to: `vp-${seat}`,
      scale: [0.4, 0.25],
    }));
  }
  if (!("seat" in line)) return [];
  const { seat } = line;
  const [hand, shelf] = [`hand-${seat}`, `shelf-${seat}`];
  const action = (card: string, from: string, to: string, scale: Flight["scale"]) => ({
    thing: <ActionCard card={card} />,
    from,
    to,
    scale,
  });
  const discard = (card: string, from: string) => action(card, from, `pile-${typeOf(card)}`, [0.7, 0.4]);
  const architect = (card: string, from: string, to: string): Flight => ({
    thing: <ArchitectBack seat={seat} card={card} />,
    from,
    to,
    scale: [0.55, 0.3],
  });
  const coins = (count: number): Flight[] =>
    Array.from({ length: count }, () => ({
      thing: <Icon sign="bef" />,
      from:
        before?.key === "visit" && before.place === "exchange" && line.key === "income"
          ? "site-exchange"
          : "bank",
      to: `bef-${seat}`,
      scale: [0.3, 0.22],
    }));

  switch (line.key) {
    case "place": {
      const space = `space-${line.space}`;
      return [
        {
          thing: <ArchitectCard seat={seat} value={line.value} />,
          from: hand,
          to: space,
          scale: [0.5, 1],
          covers: true,
        },
        {
          ...(keptAtOnce(line.card)
            ? action(line.card, space, shelf, [1, 0.45])
            : action(line.card, space, "tray", [1, 0.8])),
          waits: true,
        },
      ];
    }
    case "visit":
      return line.cards.map((card) => architect(card, hand, `site-${line.place}`));
    case "pass":
    case "income":
      return coins(line.bef);
    case "keep":
      return [
        ...(keptAtOnce(line.card) ? [action(line.card, "tray", shelf, [0.9, 0.45])] : []),
        ...line.discarded.map((card) => discard(card, "tray")),
      ];
    case "sell":
      return [discard(line.card, shelf), ...coins(line.bef)];
    case "build":
      return [
        ...line.paid.map((card) => discard(card, shelf)),
        action(line.card, "tray", shelf, [0.9, 0.45]),
      ];
    case "hire":
      return [action(line.card, "tray", shelf, [0.9, 0.45])];
    case "dismiss":
    case "already_hired":
    case "cannot_build":
      return [discard(line.card, "tray")];
    case "use":
      return [action(line.card, shelf, "site-hall", [0.5, 0.8])];
    case "exhibit":
      return [action(line.card, shelf, "tray", [0.45, 0.9])];
    case "free":
      return [architect(line.card, "prison", hand)];
    case "jail":
      return [architect(line.card, `site-${line.place}`, "prison")];
    default:
      return [];
  }
}

/** A spot may be on the page twice, as one's hand is. The first that is in sight serves. */
function find(spot: string): Element | undefined {
  const drawn = [...document.querySelectorAll(`[data-spot~="${spot}"]`)].filter(
    (element) => element.getClientRects().length,
  );
  const inSight = (element: Element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  };
  return drawn.find(inSight) ?? drawn[0];
}

function fly(flight: Flight, delay: number, sky: HTMLElement): void {
  const [from, to] = [find(flight.from), find(flight.to)];
  if (!from || !to) return;
  const pose = (element: Element, scale: number) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%) scale(${scale})`;
  };
  const copy = sky.appendChild(document.createElement("div"));
  copy.style.width = `${document.querySelector<HTMLElement>(".bx-space")?.offsetWidth ?? 90}px`;
  copy.style.zIndex = flight.waits ? "1" : "0";
  render(flight.thing, copy);
  const motion = copy.animate(
    { transform: [pose(from, flight.scale[0]), pose(to, flight.scale[1])], opacity: [1, 1] },
    { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: flight.waits ? "backwards" : "none" },
  );
  motion.onfinish = motion.oncancel = () => copy.remove();
  if (flight.covers) to.animate({ opacity: [0, 0] }, delay + FLIGHT_MS);
}

function launch(lines: Line[], first: number, sky: HTMLElement | null): void {
  if (!sky || prefersStillness() || document.hidden || lines.length > MOST_LINES) return;
  let delay = 0;
  for (const flights of lines
    .map((line, index) => flightsOf(line, lines[index - 1]))
    .slice(first)
    .filter((some) => some.length)) {
    for (const [index, flight] of flights.entries()) {
      fly(flight, delay + index * (flight.waits ? FLIGHT_MS * 0.6 : STAGGER_MS), sky);
    }
    delay += FLIGHT_MS;
  }
}

/** The layer in which the cards of each new line of the log travel. One's own leave at the click. */
export function Flights({ log, optimistic }: { log: Line[]; optimistic: Line | null }) {
  const sky = useRef<HTMLDivElement>(null);
  const flown = useRef(log.length);
  const early = useRef(false);
  useLayoutEffect(() => {
    const fresh = log.slice(flown.current);
    // Nothing flies to a table that has since been cleared.
    const lines = fresh.slice(fresh.findLastIndex((line) => line.key === "round") + 1);
    launch(lines, early.current ? 1 : 0, sky.current);
    if (optimistic && !early.current) launch([optimistic], 0, sky.current);
    flown.current = log.length;
    early.current = optimistic !== null;
  }, [log, optimistic]);
  return <div ref={sky} class="bx-sky" aria-hidden="true" />;
}
