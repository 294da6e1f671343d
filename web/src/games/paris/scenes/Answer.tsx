import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import { findingOn } from "../board/findings";
import { Scene } from "./Scene";
import { Slots, targetsOf } from "../board/Slots";
import type { Pointing, SceneProps } from "../types";

/** The Main Investigator answers the Binoculars or the Cube. */
export function Answer({ seats, place }: SceneProps) {
  const { view, legal } = place;
  const asked = place.seat === view.main;
  const pointing: Pointing = {
    marks: view.marks,
    slots: targetsOf(legal, view.phase),
    onSlot: (slot) => void place.play(`${view.phase} ${slot}`),
  };
  const prompt = t(`paris.${view.phase}.${asked ? "yours" : "theirs"}`, {
    name: nameOf(seats, view.main),
    slot: view.finding?.slot ?? "",
  });
  const picks = view.pairing?.map((slot, seat) => `${nameOf(seats, seat)} ${slot}`).join(", ");
  const aside = picks && t("paris.pair.reminder", { picks });
  const buttons = legal.includes("leave") && (
    <button class="button" onClick={() => void place.play("leave")}>
      {t("paris.swap.leave")}
    </button>
  );
  return (
    <Scene name={view.phase} {...{ seats, view, prompt, aside, buttons, pointing }}>
      <Slots
        seats={seats}
        cards={view.slots}
        pointing={pointing}
        label={(slot) => findingOn(view, seats, slot)}
      />
    </Scene>
  );
}
