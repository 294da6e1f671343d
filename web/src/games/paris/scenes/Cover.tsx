import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import { spendPress } from "../../../shared/inputGuard";
import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import { PICTURES } from "../board/Card";
import type { Handover } from "../shown";

/** All that a shared device shows while it changes hands. */
export function Cover({ seats, handover }: { seats: Seat[]; handover: Handover }) {
  const name = nameOf(seats, handover.main);
  const way = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // How far the page was scrolled would tell which card was picked last.
    scrollTo(0, 0);
    way.current?.focus({ preventScroll: true });
  }, [handover.to]);
  const lift = () => {
    spendPress();
    handover.done();
  };
  return (
    <div class="pa-cover" data-scene="cover">
      <img src={`${PICTURES}/back.svg`} alt="" width={600} height={900} />
      <h2>{t(`paris.cover.${handover.to}`, { name })}</h2>
      <p>{t(`paris.cover.${handover.to}.why`, { name })}</p>
      <button ref={way} key={handover.to} class="button primary" onClick={lift}>
        {t(`paris.cover.${handover.to}.button`, { name })}
      </button>
    </div>
  );
}
