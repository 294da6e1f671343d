import { useEffect, useState } from "preact/hooks";
import { t } from "../../../shared/locales";
import { prefersStillness } from "../../../shared/motion";
import { Icon } from "../art/Glyph";
import { useScene } from "../context";

const COUNT_MS = 110;

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** A number that counts its way to each new value, and says by how much it changed. */
function Counter({ unit, seat, value }: { unit: "bef" | "vp"; seat: number; value: number }) {
  const [last, setLast] = useState({ value, change: 0 });
  const [shown, setShown] = useState(value);
  if (last.value !== value) setLast({ value, change: value - last.value });

  useEffect(() => {
    if (shown === value) return;
    const gap = value - shown;
    const timer = setTimeout(() => setShown(shown + Math.sign(gap) * Math.ceil(Math.abs(gap) / 5)), COUNT_MS);
    return () => clearTimeout(timer);
  }, [shown, value]);

  const label = t(`bruxelles.${unit}`, { amount: value });
  return (
    <span class="bx-counter" data-spot={`${unit}-${seat}`} role="img" aria-label={label} title={label}>
      <Icon sign={unit} />
      <b>{prefersStillness() ? value : shown}</b>
      {last.change !== 0 && (
        <i key={value} class={last.change < 0 ? "bx-change bx-loss" : "bx-change"}>
          {signed(last.change)}
        </i>
      )}
    </span>
  );
}

/** A seat's francs and victory points. */
export function Purse({ seat }: { seat: number }) {
  const player = useScene().board.players[seat];
  if (!player) return null;
  return (
    <span class="bx-purse" key={seat}>
      <Counter unit="bef" seat={seat} value={player.bef} />
      <Counter unit="vp" seat={seat} value={player.vp} />
    </span>
  );
}
