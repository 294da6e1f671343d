// One gesture makes one move: input that lands on something which has only just appeared is ignored.

/** A second press this soon, at the same spot or with the same key, is the rest of a double tap. */
const REPEAT_MS = 500;
const REPEAT_PX = 24;
/** Nobody can see a control and aim at it sooner than this. */
const FRESH_MS = 250;
const CONTROLS = "button, a[href], summary";
const FIELDS = "input, textarea, select, label";

interface Press {
  at: number;
  /** Null for a key. */
  point: { x: number; y: number } | null;
  control: Element;
  label: string | null;
  /** It has made a move, so that even the same control now stands for another. */
  spent?: boolean;
}

let last: Press | null = null;
let pointerDownAt = 0;
let steeredAt = 0;
/** The controls that take no input, and until when. base.css lets the pointer pass over them. */
const guarded = new WeakMap<Element, { since: number; until: number }>();

/** Says that the press being handled has made a move. Every move and undo of a seat does this already. */
export function spendPress(): void {
  if (!last) return;
  last.spent = true;
  guardUnderLastPress();
}

/** Starts guarding the whole page. What it returns stops that. */
export function guardInput(): () => void {
  const observer = new MutationObserver((changes) => {
    const until = performance.now() + FRESH_MS;
    for (const control of changes.flatMap(freshControls)) guard(control, until);
    guardUnderLastPress();
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  addEventListener("pointerdown", (event) => (pointerDownAt = event.timeStamp), options);
  addEventListener("click", onClick, options);
  addEventListener("keydown", onKey, options);
  return () => {
    observer.disconnect();
    stop.abort();
    last = null;
  };
}

/** A button whose words have changed is as new as one that was added. */
function freshControls({ target, addedNodes }: MutationRecord): Element[] {
  const reworded = target instanceof Text && target.parentElement?.closest("button.button");
  if (reworded) return [reworded];
  return [...addedNodes].flatMap((node) =>
    node instanceof Element
      ? [...(node.matches(CONTROLS) ? [node] : []), ...node.querySelectorAll(CONTROLS)]
      : [],
  );
}

function guard(control: Element, until: number): void {
  if (until <= (guarded.get(control)?.until ?? 0)) return;
  const since = performance.now();
  guarded.set(control, { since, until });
  control.setAttribute("data-guarded", "");
  setTimeout(
    () => guarded.get(control)?.until === until && control.removeAttribute("data-guarded"),
    until - since,
  );
}

function guardUnderLastPress(): void {
  if (!last?.point || performance.now() >= last.at + REPEAT_MS) return;
  const { x, y } = last.point;
  for (const dx of [0, -REPEAT_PX, REPEAT_PX]) {
    for (const dy of [0, -REPEAT_PX, REPEAT_PX]) {
      for (const element of document.elementsFromPoint(x + dx, y + dy)) {
        if (!element.matches(CONTROLS)) continue;
        // A neighbour that was there all along may be pressed at once, unless a move has changed the table.
        const suspect = (!dx && !dy) || last.spent || (guarded.get(element)?.since ?? 0) >= last.at;
        if (suspect && differs(last, element)) guard(element, last.at + REPEAT_MS);
      }
    }
  }
}

function differs(press: Press, control: Element): boolean {
  return !!press.spent || control !== press.control || control.textContent !== press.label;
}

function onClick(event: MouseEvent): void {
  // A click without a count comes from a key, a script or a screen reader.
  if (!event.detail || !(event.target instanceof Element)) return;
  const control = event.target.closest(CONTROLS);
  const target = control ?? event.target;
  const point = { x: event.clientX, y: event.clientY };
  // Events carry the time of the gesture itself, however busy the page was.
  const began = Math.max(pointerDownAt, event.timeStamp - FRESH_MS);
  if (began < (guarded.get(target)?.until ?? 0)) return ignore(event);
  if (last?.point && began < last.at + REPEAT_MS && differs(last, target)) {
    // Controls nearby are guarded one by one. This is for one that slid in, and for a dialog's backdrop.
    const reach = control ? REPEAT_PX / 2 : REPEAT_PX * 2;
    if (Math.hypot(point.x - last.point.x, point.y - last.point.y) <= reach) return ignore(event);
  }
  if (!target.closest(FIELDS))
    last = { at: event.timeStamp, point, control: target, label: target.textContent };
}

function onKey(event: KeyboardEvent): void {
  const { key, target, timeStamp: at } = event;
  if (!(target instanceof Element)) return;
  if (key !== "Enter" && key !== " ") {
    // Whoever moves the focus, or types, means what they press next.
    steeredAt = at;
    if (!last?.point) last = null;
    return;
  }
  if (target.matches(CONTROLS)) {
    const fresh = guarded.get(target);
    const repeated =
      last && !last.point && (event.repeat || at < last.at + REPEAT_MS) && differs(last, target);
    if (repeated || (fresh && at < fresh.until && steeredAt < fresh.since)) return ignore(event);
  }
  last = { at, point: null, control: target, label: target.textContent };
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
