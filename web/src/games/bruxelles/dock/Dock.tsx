import type { ComponentChildren } from "preact";

export interface DockProps {
  /** Who is to do what. */
  headline: ComponentChildren;
  detail?: string;
  /** Whether this device should take notice. */
  mine?: boolean;
  /** It only repeats the log, which screen readers have already heard. */
  quiet?: boolean;
  caution?: boolean;
  buttons?: ComponentChildren;
  hints?: ComponentChildren;
  children?: ComponentChildren;
}

/** The line that says what to do, the tray of cards to do it with, and the few moves that have no card. */
export function Dock({
  headline,
  detail,
  mine,
  quiet = !mine,
  caution,
  buttons,
  hints,
  children,
}: DockProps) {
  const words = (
    <>
      <strong>{headline}</strong> {detail && <span class="bx-detail">{detail}</span>}
    </>
  );
  return (
    <div class="bx-dock">
      <div
        class={`bx-prompt ${mine ? "bx-mine" : ""} ${caution ? "bx-caution" : ""}`}
        data-spot="bank"
        tabIndex={-1}
      >
        <span role="status">{!quiet && words}</span>
        {quiet && words}
      </div>
      <div class="bx-tray" data-spot="tray">
        {children}
      </div>
      <div class="bx-buttons">{buttons}</div>
      {hints}
    </div>
  );
}
