import type { ComponentChildren } from "preact";
import { notify } from "../../../shared/notices";
import { Marker } from "../pieces/Marker";
import type { Act } from "../input/pointing";

interface Props {
  act: Act;
  does?: string;
  /** Its name among the marks. */
  target?: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** A button for a move that has no card. It is never `disabled`, which would drop the keyboard's focus. */
export function Answer({ act, does = "answer", target, primary = false, children }: Props) {
  return (
    <button
      class={`button ${primary ? "primary" : ""}`}
      data-does={does}
      aria-disabled={act && "run" in act ? undefined : true}
      onClick={() => act && ("run" in act ? act.run() : notify(act.why))}
    >
      {children}
      <Marker target={target} />
    </button>
  );
}
