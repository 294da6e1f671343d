import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import { LastWords, Stories } from "../board/Stories";
import { SpotsContext, Token, type Spots } from "../board/Token";
import type { Pointing, View } from "../types";

export interface Prompt {
  prompt: string;
  aside?: string | null;
  /** What a bot has to say to it. */
  note?: ComponentChildren;
  buttons?: ComponentChildren;
}

interface Props extends Prompt {
  name: string;
  seats: Seat[];
  view: View;
  /** A scene with the new cards has one. On a phone, its prompt lies along the bottom of the screen. */
  pointing?: Pointing;
  /** In place of the stories. */
  below?: ComponentChildren;
  children: ComponentChildren;
}

/** What every phase has: one line that says what to do, the stage, and the stories. */
export function Scene({ name, seats, view, prompt, aside, note, buttons, pointing, below, children }: Props) {
  const line = useRef<HTMLParagraphElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const [spots] = useState<Spots>(() => new Map());
  // When the button that made a move is gone or spent, the keyboard carries on from the prompt.
  useEffect(() => {
    if (document.activeElement?.matches("body, :disabled")) line.current?.focus({ preventScroll: true });
  });
  // On a phone a new scene must be seen, wherever the last one left the page.
  const picking = !!pointing?.onSeat;
  useLayoutEffect(() => {
    if (document.activeElement?.matches("input")) return;
    scrollTo(0, 0);
    if (picking) stage.current?.scrollIntoView({ block: "nearest" });
  }, [name, picking]);
  return (
    <SpotsContext.Provider value={spots}>
      <div class={`pa-prompt ${pointing ? "docked" : ""}`} data-scene={name}>
        <p ref={line} role="status" tabIndex={-1} data-focus-home>
          <strong>{prompt}</strong> {aside && <span>{aside}</span>}
        </p>
        {pointing?.onSeat && <Tray seats={seats} view={view} pointing={pointing} />}
        {note}
        <div class="pa-buttons">{buttons}</div>
      </div>
      <div ref={stage} class="pa-stage">
        {children}
      </div>
      {below ?? (
        <Stories seats={seats} view={view} pointing={pointing?.marks.length ? pointing : undefined} />
      )}
    </SpotsContext.Provider>
  );
}

/** On a phone the stories are out of sight, so the one in hand and the loose tokens come to the thumb. */
function Tray({ seats, view, pointing }: { seats: Seat[]; view: View; pointing: Pointing }) {
  const lifted = pointing.lifted ?? null;
  const loose = pointing.marks.flatMap((slot, seat) => (slot === null ? seat : []));
  return (
    <div class="pa-tray">
      {lifted !== null && <LastWords key={lifted} seats={seats} view={view} seat={lifted} />}
      {loose.length > 0 && (
        <div class="pa-loose">
          {loose.map((seat) => (
            <Token key={seat} seats={seats} seat={seat} pointing={pointing} />
          ))}
        </div>
      )}
    </div>
  );
}
