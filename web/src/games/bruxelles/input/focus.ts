// Keeps the keyboard's place on a table whose buttons come and go.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picked } from "./pointing";

const PROMPT = ".bx-prompt";

/** Where the rest of a half-made move is picked. */
function nextPick({ unsure, space, site, side }: Picked): string | null {
  if (unsure) return "[data-does=confirm]";
  if (space ?? site) return ".bx-hand .bx-live";
  return side ? ".bx-space.bx-live" : null;
}

/** `question` changes with each question that follows from a move, whose answers all lie in the dock. */
export function useFocus(
  table: RefObject<HTMLElement | null>,
  picked: Picked,
  question: string | null,
): void {
  const next = nextPick(picked);
  useLayoutEffect(() => {
    const selector = next ?? (question && PROMPT);
    // Someone who uses a mouse, or is writing in the chat, is left where they are.
    if (!selector || !table.current?.querySelector(":is(.bx-piece, .bx-dock *):focus-visible")) return;
    const choices = [...table.current.querySelectorAll<HTMLElement>(selector)];
    (choices.find((choice) => choice.querySelector(".bx-mark")) ?? choices[0])?.focus();
  }, [table, next, question]);

  // Read while drawing: afterwards, the button that had the focus may be gone.
  const held = useRef(false);
  held.current = table.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    if (!held.current || document.activeElement !== document.body) return;
    table.current?.querySelector<HTMLElement>(next ?? PROMPT)?.focus({ preventScroll: true });
  });
}
