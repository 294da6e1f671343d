import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "./motion";

const STEPS = 8;
const PAGE_MS = 6000;

interface Props {
  /** How far the letters may shrink, as a part of their size in the styles. */
  least: number;
  class?: string;
  children: ComponentChildren;
}

/** Text for a screen that nobody can scroll. It shrinks to fit its box, and past that it turns its own pages. */
export function FitText({ least, class: extra = "", children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const fitted = useRef("");
  const fit = useRef(() => {});
  fit.current = () => {
    const box = element.current;
    if (!box) return;
    const text = box.firstElementChild as HTMLElement;
    const now = `${box.clientWidth} ${box.clientHeight} ${document.fonts.status} ${text.textContent}`;
    if (fitted.current === now) return;
    fitted.current = now;
    for (let step = 0; step <= STEPS; step++) {
      text.style.fontSize = `${1 - ((1 - least) * step) / STEPS}em`;
      if (text.offsetHeight <= box.clientHeight) break;
    }
    box.scrollTop = 0;
  };
  useLayoutEffect(() => fit.current());
  useLayoutEffect(() => {
    const box = element.current!;
    const observer = new ResizeObserver(() => fit.current());
    observer.observe(box);
    const timer = setInterval(() => {
      fit.current();
      const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 2;
      const top = atEnd ? 0 : box.scrollTop + box.clientHeight * 0.7;
      box.scrollTo({ top, behavior: prefersStillness() ? "instant" : "smooth" });
    }, PAGE_MS);
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  }, []);
  return (
    <div ref={element} class={`fit-text ${extra}`}>
      <div>{children}</div>
    </div>
  );
}
