import type { ComponentChildren } from "preact";

export interface DockProps {
  /** Who is to do what. */
  headline: ComponentChildren;
  detail?: string;
  /** In a review, the move that was made. */
  instead?: string;
  /** What the cards in the tray do, for a screen on which one tap plays them. */
  notes?: { name: string; text: string }[];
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
  instead,
  notes,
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
      {instead && <span class="bx-detail bx-instead"> {instead}</span>}
    </>
  );
  return (
    <div data-bottom-bar class="bx-dock">
      <div
        class={`bx-prompt ${mine ? "bx-mine" : ""} ${caution ? "bx-caution" : ""}`}
        data-spot="bank"
        data-focus-home
        tabIndex={-1}
      >
        <span role="status">{!quiet && words}</span>
        {quiet && words}
        {notes?.map(({ name, text }) => (
          <p key={name} class="bx-note" aria-hidden="true">
            <b>{name}</b> · {text}
          </p>
        ))}
      </div>
      <div class="bx-tray" data-spot="tray">
        {children}
      </div>
      <div class="bx-buttons">{buttons}</div>
      {hints}
    </div>
  );
}
