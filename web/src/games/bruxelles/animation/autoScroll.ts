import { useEffect } from "preact/hooks";
import { prefersStillness } from "../../../shared/motion";
import type { Scene } from "../context";

/** On a screen that scrolls, brings into sight what is counted or pointed out, and the grid at each new round. */
export function useAutoScroll({ counted, board: { round }, marks }: Scene, resting: boolean): void {
  const subject = counted && (counted.key === "arrests" || counted.key === "jail" ? "brussels" : "top");
  const [pointedOut] = Object.keys(marks);
  const behavior = prefersStillness() ? "instant" : "smooth";
  useEffect(() => {
    if (subject === "top") scrollTo({ top: 0, behavior });
    else if (subject) document.querySelector(".bx-brussels")?.scrollIntoView({ block: "nearest", behavior });
  }, [subject, behavior]);
  useEffect(() => {
    scrollTo({ top: 0, behavior });
  }, [round, resting, behavior]);
  useEffect(() => {
    const piece = document.querySelector(":is(.bx-space, .bx-site-face):has(.bx-mark:not(.bx-faint))");
    piece?.scrollIntoView({ block: "nearest", behavior });
  }, [pointedOut, behavior]);
}
