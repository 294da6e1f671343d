import type { ComponentChildren, CSSProperties } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { notify } from "../../../shared/notices";
import type { Act } from "../input/pointing";
import { Marker } from "./Marker";
import { useScene } from "../context";
import { hideTip, showTip, type Tip } from "./Tooltip";

interface Props {
  label: string;
  tip?: Tip;
  act?: Act;
  /** Picking it with a finger also tells its text. */
  tellsWhenPicked?: boolean;
  class?: string;
  /** Where travelling cards find this piece. */
  spot?: string;
  /** Its name among the marks. */
  target?: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

const HOVER_MS = 650;
const LONG_PRESS_MS = 400;

/**
 * Anything on the table that can be pointed at. It tells its full text on hover, on focus, and on a tap
 * that makes no move. A long press tells it in any case.
 */
export function Piece({
  label,
  tip,
  act,
  tellsWhenPicked,
  class: extra = "",
  spot,
  target,
  style,
  children,
}: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const timer = useRef<number>(undefined);
  const longPressed = useRef(false);
  const touched = useRef(false);
  const sent = useScene().pointing.picked.sent;
  const live = act && "run" in act ? act : null;

  const show = () => {
    if (tip && button.current) showTip(tip, button.current);
  };
  const hide = () => {
    clearTimeout(timer.current);
    hideTip(button.current);
  };
  useEffect(() => {
    const element = button.current;
    return () => {
      clearTimeout(timer.current);
      hideTip(element);
    };
  }, []);

  return (
    <button
      ref={button}
      type="button"
      class={`bx-piece ${extra} ${live ? "bx-live" : ""} ${live?.chosen || (sent && sent === target) ? "bx-chosen" : ""}`}
      style={style}
      data-spot={spot}
      aria-description={tip?.text}
      aria-pressed={live?.chosen}
      aria-disabled={act && !live ? true : undefined}
      onPointerEnter={(event) => {
        if (event.pointerType === "mouse") timer.current = setTimeout(show, HOVER_MS);
      }}
      onPointerDown={(event) => {
        longPressed.current = false;
        touched.current = event.pointerType !== "mouse";
        if (!touched.current || !tip) return;
        timer.current = setTimeout(() => {
          longPressed.current = true;
          show();
        }, LONG_PRESS_MS);
      }}
      onPointerLeave={(event) => (event.pointerType === "mouse" ? hide() : clearTimeout(timer.current))}
      onContextMenu={(event) => {
        if (longPressed.current) event.preventDefault();
      }}
      onFocus={(event) => {
        if (event.currentTarget.matches(":focus-visible")) show();
      }}
      onBlur={hide}
      onClick={() => {
        if (longPressed.current) {
          longPressed.current = false;
          return;
        }
        hide();
        if (!act || (touched.current && (!live || (tellsWhenPicked && !live.chosen)))) show();
        if (live) live.run();
        else if (act && "why" in act) notify(act.why);
      }}
    >
      <span class="unseen">{label}</span>
      <span class="bx-face" aria-hidden="true">
        {children}
      </span>
      <Marker target={target} />
    </button>
  );
}
