import { useEffect } from "preact/hooks";
import { prefersStillness } from "../table/motion";
import type { Line } from "./types";

/** On a screen that scrolls, brings what is being counted into sight, and the grid at each new round. */
export function useFollowing(counted: Line | null, round: number): void {
  const subject = counted && (counted.key === "arrests" || counted.key === "jail" ? "brussels" : "top");
  const behavior = prefersStillness() ? "instant" : "smooth";
  useEffect(() => {
    if (subject === "top") scrollTo({ top: 0, behavior });
    else if (subject) document.querySelector(".bx-brussels")?.scrollIntoView({ block: "nearest", behavior });
  }, [subject, behavior]);
  useEffect(() => {
    scrollTo({ top: 0, behavior });
  }, [round, behavior]);
}
