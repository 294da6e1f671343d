import { useDraft } from "../../../shared/drafts";
import { spendPress } from "../../../shared/inputGuard";
import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import { Icon } from "../board/Icon";
import { useHand } from "./hand";
import { LayRing } from "./LayRing";
import { Scene } from "./Scene";
import { everySlot, Slots } from "../board/Slots";
import { withToken } from "../board/Token";
import type { Clue, Marks, Pointing, SceneProps } from "../types";

export function Pairing(props: SceneProps) {
  const { seats, place } = props;
  const { view } = place;
  if (place.seat === view.main) return <SecretPairing {...props} />;
  const prompt = t("paris.pair.theirs", { name: nameOf(seats, view.main) });
  const [aside, pointing] = [t("paris.pair.theirs.aside"), { marks: [] }];
  return (
    <Scene name="waiting" {...{ seats, view, prompt, aside, pointing }}>
      <Slots seats={seats} cards={view.slots} pointing={pointing} />
    </Scene>
  );
}

/** Picks and Rings stay on this device until they are sealed, so the Main Investigator can change their mind. */
function SecretPairing({ seats, place }: SceneProps) {
  const { view, draftKey } = place;
  const [picks, setPicks] = useDraft<Marks>(`${draftKey}.picks`, view.marks, view.round);
  const [chosen, setChosen] = useDraft(`${draftKey}.rings`, { rings: [] as Clue[], after: 0 }, view.round);
  // Those that have reached the server are in the view.
  const rings = chosen.rings.slice(Math.max(0, view.clues.length - chosen.after));
  const setRings = (rings: Clue[]) => {
    spendPress();
    setChosen({ rings, after: view.clues.length });
  };
  /** "card" while a Ring waits for its card, and then that card's slot. */
  const [laying, setLaying] = useDraft<"card" | number | null>(`${draftKey}.laying`, null, view.round);
  const ringsLeft = view.final ? view.rings - view.clues.length - rings.length : 0;
  const clues = [...view.clues, ...rings];

  const put = (seat: number, slot: number) => {
    setPicks(withToken(picks, seat, slot));
    return Promise.resolve(true);
  };
  const hand = useHand(place, { marks: picks, offers: true, put });
  const { lifted } = hand;
  const seal = () => {
    const laid = rings.map(({ slot, x, y }) => (x === null ? `clue ${slot}` : `clue ${slot} ${x} ${y}`));
    void place.playInTurn([...laid, `pair ${picks.join(" ")}`]);
  };
  const pointing: Pointing =
    laying === null ? hand : { marks: picks, slots: everySlot(view.slots), onSlot: setLaying };
  const whose = lifted === view.main ? "paris.pair.own" : "paris.pair.for";
  const prompt =
    laying !== null
      ? t("paris.clue.which")
      : lifted !== null
        ? t(whose, { name: nameOf(seats, lifted) })
        : t(ringsLeft ? "paris.pair.rings_left" : "paris.pair.done");
  const buttons =
    laying !== null ? (
      <button key="cancel" class="button" onClick={() => setLaying(null)}>
        {t("paris.cancel")}
      </button>
    ) : (
      <>
        {rings.length > 0 && (
          <button class="button quiet" onClick={() => setRings(rings.slice(0, -1))}>
            {t("paris.clue.back")}
          </button>
        )}
        {ringsLeft > 0 && !picks.includes(null) && (
          <button class="button primary" onClick={() => setLaying("card")}>
            <Icon name="ring" /> {t("paris.clue.lay", { left: ringsLeft })}
          </button>
        )}
        {!picks.includes(null) && (
          <button
            class={`button ${ringsLeft ? "" : "primary"}`}
            disabled={!place.legal.length}
            onClick={seal}
          >
            {t("paris.pair.seal")}
          </button>
        )}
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
