import { useState } from "preact/hooks";
import { t } from "../../../shared/locales";
import { Dialog } from "../../../shared/Dialog";
import { nameOf } from "../../../screens/seats";
import { Picture } from "../board/Card";
import { Icon } from "../board/Icon";
import { Scene } from "./Scene";
import { everySlot, Slots } from "../board/Slots";
import { withToken } from "../board/Token";
import type { Clue, Marks, Pointing, SceneProps } from "../types";

export function Pairing(props: SceneProps) {
  const { seats, place } = props;
  const { view } = place;
  if (place.seat === view.main) return <SecretPairing {...props} />;
  const prompt = t("paris.pair.theirs", { name: nameOf(seats, view.main) });
  return (
    <Scene name="waiting" seats={seats} view={view} prompt={prompt} aside={t("paris.pair.theirs.aside")}>
      <Slots seats={seats} cards={view.slots} pointing={{ marks: [] }} />
    </Scene>
  );
}

/** Picks and Rings stay on this page until they are sealed, so the Main Investigator can change their mind. */
function SecretPairing({ seats, place }: SceneProps) {
  const { view } = place;
  const [picks, setPicks] = useState<Marks>(seats.map(() => null));
  const [lifted, setLifted] = useState<number | null>(0);
  const [chosen, setChosen] = useState({ rings: [] as Clue[], after: view.clues.length });
  // Those that have reached the server are in the view.
  const rings = chosen.rings.slice(Math.max(0, view.clues.length - chosen.after));
  const setRings = (rings: Clue[]) => setChosen({ rings, after: view.clues.length });
  /** "card" while a Ring waits for its card, and then that card's slot. */
  const [laying, setLaying] = useState<"card" | number | null>(null);
  const ringsLeft = view.final ? view.rings - view.clues.length - rings.length : 0;
  const clues = [...view.clues, ...rings];

  const put = (seat: number, slot: number) => {
    const next = withToken(picks, seat, slot);
    setPicks(next);
    setLifted(next.includes(null) ? next.indexOf(null) : null);
  };
  const seal = () => {
    const laid = rings.map(({ slot, x, y }) => (x === null ? `clue ${slot}` : `clue ${slot} ${x} ${y}`));
    void place.playInTurn([...laid, `pair ${picks.join(" ")}`]);
  };
  const pointing: Pointing =
    laying === null
      ? {
          marks: picks,
          lifted,
          onSeat: (seat) => setLifted(seat === lifted ? null : seat),
          slots: lifted === null ? [] : everySlot(view.slots),
          onSlot: (slot) => lifted !== null && put(lifted, slot),
          onDrop: put,
        }
      : { marks: picks, slots: everySlot(view.slots), onSlot: setLaying };
  const whose = lifted === view.main ? "paris.pair.own" : "paris.pair.for";
  const prompt =
    laying !== null
      ? t("paris.clue.which")
      : lifted !== null
        ? t(whose, { name: nameOf(seats, lifted) })
        : t(
            picks.includes(null)
              ? "paris.pair.lift"
              : ringsLeft
                ? "paris.pair.rings_left"
                : "paris.pair.done",
          );
  const buttons =
    laying !== null ? (
      <button class="button" onClick={() => setLaying(null)}>
        {t("paris.cancel")}
      </button>
    ) : (
      <>
        {rings.length > 0 && (
          <button class="button quiet" onClick={() => setRings(rings.slice(0, -1))}>
            {t("paris.clue.back")}
          </button>
        )}
        {ringsLeft > 0 && (
          <button class="button" onClick={() => setLaying("card")}>
            <Icon name="ring" /> {t("paris.clue.lay", { left: ringsLeft })}
          </button>
        )}
        <button class="button primary" disabled={picks.includes(null) || !place.legal.length} onClick={seal}>
          {t("paris.pair.seal")}
        </button>
      </>
    );
  const aside = t("paris.pair.secret");
  return (
    <Scene name="pairing" {...{ seats, view, prompt, aside, buttons, pointing }}>
      <Slots seats={seats} cards={view.slots} pointing={pointing} clues={clues} />
      {typeof laying === "number" && (
        <LayRing
          card={view.slots[laying - 1] ?? null}
          clues={clues.filter((clue) => clue.slot === laying)}
          onClose={() => setLaying(null)}
          onLay={(x, y) => {
            setRings([...rings, { slot: laying, x, y }]);
            setLaying(null);
          }}
        />
      )}
    </Scene>
  );
}

interface LayRingProps {
  card: number | null;
  clues: Clue[];
  onLay: (x: number | null, y: number | null) => void;
  onClose: () => void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

function LayRing({ card, clues, onLay, onClose }: LayRingProps) {
  const [cursor, setCursor] = useState<{ x: number; y: number } | null>(null);
  const percent = (value: number) => Math.round(Math.max(0, Math.min(100, value)));
  return (
    <Dialog title={t("paris.clue.detail")} class="pa-enlarged" onClose={onClose}>
      <button
        class="pa-aim"
        aria-label={t("paris.clue.aim")}
        onKeyDown={(event) => {
          const step = ARROWS[event.key];
          if (!step) return;
          event.preventDefault();
          setCursor({ x: percent((cursor?.x ?? 50) + step[0]), y: percent((cursor?.y ?? 50) + step[1]) });
        }}
        onClick={({ currentTarget, clientX, clientY, detail }) => {
          const { left, top, width, height } = currentTarget.getBoundingClientRect();
          // A click that no pointer made came from the keyboard.
          if (!detail) onLay(cursor?.x ?? 50, cursor?.y ?? 50);
          else onLay(percent((100 * (clientX - left)) / width), percent((100 * (clientY - top)) / height));
        }}
      >
        <Picture card={card} clues={cursor ? [...clues, { slot: 0, ...cursor }] : clues} />
      </button>
      <button class="button" onClick={() => onLay(null, null)}>
        {t("paris.clue.whole")}
      </button>
    </Dialog>
  );
}
