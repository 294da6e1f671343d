import { useEffect } from "preact/hooks";

/** Keeps the display from sleeping, as far as the browser allows. */
export function useAwake(): void {
  useEffect(() => ("wakeLock" in navigator ? holdWakeLock() : playBlankFilm()), []);
}

function holdWakeLock(): () => void {
  let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  // The lock goes whenever the page is hidden, and Safari gives one only after a gesture.
  const hold = () => {
    held = held.then((lock) =>
      // eslint-disable-next-line compat/compat -- Only where `useAwake` has found it.
      lock?.released === false ? lock : navigator.wakeLock.request("screen").catch(() => null),
    );
  };
  const stop = new AbortController();
  for (const event of ["visibilitychange", "click", "keydown"])
    document.addEventListener(event, hold, { signal: stop.signal });
  hold();
  return () => {
    stop.abort();
    void held.then((lock) => lock?.release());
  };
}

/** Plain HTTP, as on a home network, has no wake lock. Browsers also stay awake for a film that fills the page. */
function playBlankFilm(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const draw = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  draw();
  const film = Object.assign(document.createElement("video"), {
    className: "tv-film",
    ariaHidden: "true",
    muted: true,
    playsInline: true,
    srcObject: canvas.captureStream(),
  });
  document.body.prepend(film);
  const run = () => (draw(), void film.play().catch(() => null));
  const timer = setInterval(run, 1000);
  return () => {
    clearInterval(timer);
    film.remove();
  };
}
