// When the control that has the focus goes away, the keyboard carries on from where it was.

const HOME = "[data-focus-home]";

/** Watches the whole page. A screen that knows a better place moves the focus there first. */
export function keepFocus(): () => void {
  /** The element that had the focus last, and those around it, innermost first. */
  let trail: HTMLElement[] = [];
  const restore = () => {
    const [held, ...around] = trail;
    const lost = held && (!held.isConnected || held.matches(":disabled"));
    if (!lost || !document.activeElement?.matches("body, :disabled")) return;
    const nearest = around.find((element) => element.isConnected && element.getClientRects().length);
    const place = nearest?.querySelector<HTMLElement>(HOME) ?? nearest;
    if (!place) return;
    // Never a control, or a second Enter would press something that nobody has chosen.
    if (!place.hasAttribute("tabindex")) place.tabIndex = -1;
    place.focus({ preventScroll: true });
  };
  const observer = new MutationObserver(() => trail.length && requestAnimationFrame(restore));
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  const note = (event: Event) =>
    (trail = event
      .composedPath()
      .filter((part) => part instanceof HTMLElement)
      .slice(0, -2));
  addEventListener("focusin", note, options);
  // Someone with a mouse or a finger is left where they are.
  addEventListener("pointerup", () => (trail = []), options);
  return () => {
    observer.disconnect();
    stop.abort();
  };
}
