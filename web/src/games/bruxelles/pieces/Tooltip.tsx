import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ActionCard } from "../art/ActionCard";
import { cardName, cardText } from "../text/cards";

export interface Tip {
  title: string;
  text: string;
  picture?: ComponentChildren;
}

type Shown = { tip: Tip; anchor: HTMLElement } | null;

const MARGIN = 8;
let update: ((change: (shown: Shown) => Shown) => void) | null = null;

export function showTip(tip: Tip, anchor: HTMLElement): void {
  update?.(() => ({ tip, anchor }));
}

export function hideTip(anchor: HTMLElement | null): void {
  update?.((shown) => (shown?.anchor === anchor ? null : shown));
}

export function cardTip(card: string): Tip {
  return { title: cardName(card), text: cardText(card), picture: <ActionCard card={card} /> };
}

/** The one slip of paper on which a piece's full text appears. Screen readers get it from the piece itself. */
export function Tooltip() {
  const [shown, setShown] = useState<Shown>(null);
  const slip = useRef<HTMLDivElement>(null);

  useEffect(() => {
    update = setShown;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    const close = () => setShown(null);
    addEventListener(
      "pointerdown",
      (event) => slip.current?.contains(event.target as Node) || close(),
      options,
    );
    addEventListener("wheel", close, options);
    addEventListener("keydown", (event) => event.key === "Escape" && close(), options);
    return () => {
      update = null;
      listening.abort();
    };
  }, []);

  useLayoutEffect(() => {
    if (!shown || !slip.current) return;
    const anchor = shown.anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = slip.current;
    const centred = anchor.left + (anchor.width - width) / 2;
    // It leaves the top bar in sight, and the cards with which the move goes on.
    const ceiling = (parseFloat(getComputedStyle(slip.current).getPropertyValue("--bar")) || 0) + MARGIN;
    const tray = document.querySelector(".bx-tray")?.getBoundingClientRect().top ?? 0;
    const floor = tray > anchor.top ? tray : innerHeight;
    const above = anchor.top - height - MARGIN;
    style.left = `${Math.max(MARGIN, Math.min(centred, document.documentElement.clientWidth - width - MARGIN))}px`;
    style.top = `${Math.min(above >= ceiling ? above : anchor.bottom + MARGIN, floor - height - MARGIN)}px`;
  }, [shown]);

  if (!shown) return null;
  return (
    <div ref={slip} class="bx-tip paper" aria-hidden="true" onClick={() => setShown(null)}>
      {shown.tip.picture}
      <div>
        <strong>{shown.tip.title}</strong>
        <p>{shown.tip.text}</p>
      </div>
    </div>
  );
}
