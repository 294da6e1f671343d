import { useShown } from "../shown";
import type { SceneProps } from "../types";
import { useTelling } from "./telling";

/** On a phone, the reading waits for a reveal as a television does, and not for anyone's Continue. */
export function Reader(props: SceneProps) {
  useTelling(useShown({ ...props, mode: "screen" }), true);
  return null;
}
