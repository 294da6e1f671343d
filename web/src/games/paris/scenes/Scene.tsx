import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import { Stories, Told } from "../board/Stories";
import { SpotsContext, Token, type Spots } from "../board/Token";
import type { Pointing, View } from "../types";

interface Props {
  name: string;
  seats: Seat[];
  view: View;
  prompt: string;
  aside?: string | null;
  buttons?: ComponentChildren;
  pointing?: Pointing;
  children: ComponentChildren;
}

/** What every phase has: one line that says what to do, the stage, and the stories. */
export function Scene({ name, seats, view, prompt, aside, buttons, pointing, children }: Props) {
  const line = useRef<HTMLParagraphElement>(null);
  // When the button that made a move is gone or spent, the keyboard carries on from the prompt.
  useEffect(() => {
    if (document.activeElement?.matches("body, :disabled")) line.current?.focus({ preventScroll: true });
  });
  const [spots] = useState<Spots>(() => new Map());
  const lifted = pointing?.lifted ?? null;
  const quoted = lifted === null ? undefined : view.players[lifted]?.told?.at(-1);
  return (
    <SpotsContext.Provider value={spots}>
      <div class="pa-prompt" data-scene={name}>
        <p ref={line} role="status" tabIndex={-1}>
          <strong>{prompt}</strong> {aside && <span>{aside}</span>}
        </p>
        <div class="pa-buttons">{buttons}</div>
      </div>
      <div class="pa-stage">
        {children}
        {/* On a phone the stories are out of sight, so the tokens and the words come to the cards. */}
        {pointing && (
          <div class="pa-tray">
            {pointing.marks.map(
              (slot, seat) =>
                slot === null && <Token key={seat} seats={seats} seat={seat} pointing={pointing} />,
            )}
            {quoted !== undefined && <Told text={quoted} />}
          </div>
        )}
      </div>
      <Stories seats={seats} view={view} pointing={pointing} />
    </SpotsContext.Provider>
  );
}
