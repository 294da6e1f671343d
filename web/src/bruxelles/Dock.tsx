import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

export interface DockProps {
  /** Who is to do what. */
  headline: ComponentChildren;
  detail?: string;
  /** Whether this device should take notice. */
  mine?: boolean;
  caution?: boolean;
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

/** The line that says what to do, the tray of cards to do it with, and the few moves that have no card. */
export function Dock({ headline, detail, mine = false, caution = false, buttons, children }: DockProps) {
  const prompt = useRef<HTMLDivElement>(null);
  // The button that made the last move is gone, and the keyboard would start again from the top of the page.
  useEffect(() => {
    if (mine && document.activeElement === document.body) prompt.current?.focus({ preventScroll: true });
  });
  return (
    <div class="bx-dock">
      <div
        ref={prompt}
        class={`bx-prompt ${mine ? "bx-mine" : ""} ${caution ? "bx-caution" : ""}`}
        role="status"
        data-spot="bank"
        tabIndex={-1}
      >
        <strong>{headline}</strong> {detail && <span>{detail}</span>}
      </div>
      <div class="bx-tray" data-spot="tray">
        {children}
      </div>
      <div class="bx-buttons">{buttons}</div>
    </div>
  );
}
