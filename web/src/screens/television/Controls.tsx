/* eslint-disable compat/compat -- A browser without full screen is not offered it. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shared/locales";
import { useSoundLocked } from "../../shared/sound";

const SHOWN_MS = 5000;

interface Props {
  /** Null for a game that makes none. */
  sound: boolean | null;
  onSound: (on: boolean) => void;
  onLeave: () => void;
}

/** They show for a while after any key or movement, as a film player's do. */
export function Controls({ sound, onSound, onLeave }: Props) {
  const locked = useSoundLocked();
  const [shown, setShown] = useState(true);
  useEffect(() => {
    let timer = 0;
    const show = () => {
      setShown(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setShown(false), SHOWN_MS);
    };
    const stop = new AbortController();
    for (const event of ["pointermove", "pointerdown", "keydown"])
      addEventListener(event, show, { signal: stop.signal });
    show();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <div class={`tv-controls ${shown ? "" : "resting"}`}>
      {sound && locked && <p>{t("tv.unlock")}</p>}
      {sound !== null && (
        <button class="button" onClick={() => onSound(!sound)}>
          {t(sound ? "tv.mute" : "tv.unmute")}
        </button>
      )}
      {document.fullscreenEnabled && (
        <button class="button" onClick={() => void fill()}>
          {t("tv.full_screen")}
        </button>
      )}
      <button class="button" onClick={onLeave}>
        {t("tv.other_table")}
      </button>
    </div>
  );
}
