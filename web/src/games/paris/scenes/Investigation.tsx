import { useState } from "preact/hooks";
import { t } from "../../../shared/locales";
import { notify } from "../../../shared/notices";
import { nameOf, namesOf } from "../../../screens/seats";
import { findingInWords, findingOn } from "../board/findings";
import { Icon } from "../board/Icon";
import { Scene } from "./Scene";
import { everySlot, Slots, targetsOf } from "../board/Slots";
import { withToken } from "../board/Token";
import type { Item, Place, Pointing, SceneProps } from "../types";

export function Investigation({ seats, places, place }: SceneProps) {
  const { view, legal, pending } = place;
  const [lifted, setLifted] = useState<number | null>(null);
  const [wantsItem, setWantsItem] = useState(false);
  const investigates = place.seat !== null && view.to_act.includes(place.seat);
  const item = investigates && !view.final ? view.item : null;
  const aiming = wantsItem ? item : null;
  const mayAgree = places.filter((held) => held.legal.includes("agree"));
  const awaited = view.to_act.filter((seat) => !view.agreed.includes(seat));
  const agreedHere = pending === "agree" || !places.some((held) => awaited.includes(held.seat ?? -1));
  // A token moves under the hand at once, before the server has answered.
  const [verb, owner, slot] = pending?.split(" ") ?? [];
  const marks = verb === "mark" ? withToken(view.marks, Number(owner), Number(slot)) : view.marks;
  const allPlaced = !marks.includes(null);

  const mark = (seat: number, to: number) => {
    setLifted(null);
    if (marks[seat] !== to) void place.play(`mark ${seat} ${to}`);
  };
  const spend = (move: string) => {
    setWantsItem(false);
    void place.play(move);
  };
  const pointing: Pointing = !investigates
    ? { marks }
    : aiming
      ? { marks, ...aimedBy(aiming, place, spend) }
      : {
          marks,
          lifted,
          onSeat: (seat) => setLifted(seat === lifted ? null : seat),
          slots: lifted === null ? [] : everySlot(view.slots),
          onSlot: (to) => lifted !== null && mark(lifted, to),
          onDrop: mark,
        };

  let prompt = t(allPlaced ? "paris.guess.agree" : "paris.guess.lift");
  if (!investigates) prompt = t(place.seat === null ? "paris.guess.watch" : "paris.guess.silent");
  else if (aiming) prompt = t(`paris.item.${aiming}.aim`);
  else if (lifted !== null) prompt = t("paris.guess.put", { name: nameOf(seats, lifted) });
  else if (agreedHere) prompt = t("paris.guess.waiting", { names: namesOf(seats, awaited) });
  const aside = aiming
    ? t(`paris.item.${aiming}.does`)
    : (findingInWords(view, seats) ??
      t(view.final ? "paris.guess.final" : "paris.guess.whose", { name: nameOf(seats, view.main) }));

  const mayUse = legal.some((move) => move.split(" ")[0] === item);
  const buttons = aiming ? (
    <>
      <button class="button" onClick={() => setWantsItem(false)}>
        {t("paris.cancel")}
      </button>
      {legal.includes(aiming) && (
        <button class="button primary" onClick={() => spend(aiming)}>
          {t("paris.item.now")}
        </button>
      )}
    </>
  ) : (
    investigates && (
      <>
        {item && (
          <button
            class="button"
            aria-disabled={!mayUse}
            onClick={() => (mayUse ? setWantsItem(true) : allPlaced || notify(t("paris.item.needs_tokens")))}
          >
            <Icon name={item} /> {t("paris.item.use", { item: t(`paris.item.${item}`) })}
          </button>
        )}
        <button
          class="button primary"
          disabled={!mayAgree.length || !!pending}
          onClick={() => mayAgree.forEach((held) => void held.play("agree"))}
        >
          {t(
            agreedHere
              ? "paris.guess.agreed"
              : mayAgree.length > 1
                ? "paris.guess.we_agree"
                : "paris.guess.i_agree",
          )}
        </button>
      </>
    )
  );
  return (
    <Scene name="investigation" {...{ seats, view, prompt, aside, buttons, pointing }}>
      <Slots
        seats={seats}
        cards={view.slots}
        pointing={pointing}
        clues={view.clues}
        label={(number) => findingOn(view, seats, number)}
      />
    </Scene>
  );
}

function aimedBy(item: Item, { legal }: Place, spend: (move: string) => void): Partial<Pointing> {
  const use = (target: number) => spend(`${item} ${target}`);
  return item === "map" || item === "duck" ? { onSeat: use } : { slots: targetsOf(legal, item), onSlot: use };
}
