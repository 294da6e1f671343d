import { useState } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import { useDraft } from "../../../shared/drafts";
import { t } from "../../../shared/locales";
import { notify } from "../../../shared/notices";
import { nameOf, namesOf } from "../../../screens/seats";
import { adviceOf } from "../asides";
import { findingInWords, findingOn } from "../board/findings";
import { Icon } from "../board/Icon";
import { Slots, targetsOf } from "../board/Slots";
import { withToken } from "../board/Token";
import type { Item, Marks, Place, Pointing, SceneProps, View } from "../types";
import { Advice, AdviceLabel } from "./Advice";
import { useHand } from "./hand";
import { Scene, type Prompt } from "./Scene";

export function Investigation(props: SceneProps) {
  const { table, seats, places, place, mode, suggested } = props;
  const { view } = place;
  const [aim, setAim] = useDraft<"item" | "advice" | null>(`${place.draftKey}.aim`, null, view.round);
  const [asking, setAsking] = useState(false);
  const { marks, mark } = useMarks(place);
  const botsPlace = table.lead === "bots" && view.to_act.some((seat) => seats[seat]?.kind === "bot");
  const offers = mode === "lesson" ? !!suggested?.startsWith("mark") : !botsPlace;
  const hand = useHand(place, { marks, offers, put: mark });
  const investigates = place.seat !== null && view.to_act.includes(place.seat);
  const item = investigates && !view.final ? view.item : null;
  const advice = adviceOf(place.asides, view.round);
  const stopAiming = () => setAim(null);
  const ask = (about?: number) => {
    stopAiming();
    setAsking(true);
    void place.askAdvice?.(about).then(() => setAsking(false));
  };

  let step: Step;
  if (!investigates) {
    const prompt = t(place.seat === null ? "paris.guess.watch" : "paris.guess.silent");
    step = { prompt, aside: reminder(view, seats), pointing: { marks } };
  } else if (aim === "item" && item) {
    step = aimingItem(item, place, marks, stopAiming);
  } else if (aim === "advice" && place.askAdvice) {
    step = aimingQuestion(marks, ask, stopAiming);
  } else {
    const mayUse = place.legal.some((move) => move.split(" ")[0] === item);
    const needsTokens = () => marks.includes(null) && notify(t("paris.item.needs_tokens"));
    step = {
      prompt: asking ? t("paris.advice.thinking") : placingPrompt(props, marks, hand.lifted),
      aside: reminder(view, seats) ?? tip(place, seats, hand.lifted),
      pointing: hand,
      note: advice && hand.lifted === null && <Advice {...{ advice, seats, marks }} onTake={hand.onDrop} />,
      buttons: (
        <>
          {item && (
            <button
              class="button"
              aria-disabled={!mayUse}
              onClick={() => (mayUse ? setAim("item") : needsTokens())}
            >
              <Icon name={item} /> {t("paris.item.use", { item: t(`paris.item.${item}`) })}
            </button>
          )}
          {place.askAdvice && (
            <button class="button" disabled={asking} onClick={() => setAim("advice")}>
              <Icon name="advice" /> {t("paris.advice.ask")}
            </button>
          )}
          {!marks.includes(null) && <Agree places={places} />}
        </>
      ),
    };
  }
  return (
    <Scene name="investigation" seats={seats} view={view} {...step}>
      <Slots
        seats={seats}
        cards={view.slots}
        pointing={step.pointing}
        clues={view.clues}
        suggested={suggested?.startsWith("mark") ? Number(suggested.split(" ")[2]) : undefined}
        label={(slot) =>
          findingOn(view, seats, slot) ??
          (advice?.slot === slot && marks[advice.seat] !== slot && <AdviceLabel {...{ advice, seats }} />)
        }
      />
    </Scene>
  );
}

type Step = Prompt & { pointing: Pointing };

/** A token moves under the hand at once, before the server has answered. */
function useMarks({ view, pending, play }: Place) {
  const [sent, setSent] = useState<string[]>([]);
  const marks = (sent.length ? sent : [pending ?? ""]).reduce((before, move) => {
    const [verb, seat, slot] = move.split(" ");
    return verb === "mark" ? withToken(before, Number(seat), Number(slot)) : before;
  }, view.marks);
  const mark = async (seat: number, slot: number) => {
    const move = `mark ${seat} ${slot}`;
    setSent((moves) => [...moves, move]);
    const done = await play(move);
    setSent((moves) => moves.slice(1));
    return done;
  };
  return { marks, mark };
}

function awaitedBy({ to_act, agreed }: View): number[] {
  return to_act.filter((seat) => !agreed.includes(seat));
}

function haveAgreed(places: Place[]): boolean {
  return places.every(
    ({ seat, view, pending }) => pending === "agree" || !awaitedBy(view).includes(seat ?? -1),
  );
}

function placingPrompt({ seats, places, place }: SceneProps, marks: Marks, lifted: number | null): string {
  const { view } = place;
  if (lifted !== null) {
    const whose = lifted === view.main ? ".own" : lifted === place.seat && places.length === 1 ? ".you" : "";
    return t(`paris.guess.put${whose}`, { name: nameOf(seats, lifted), main: nameOf(seats, view.main) });
  }
  if (marks.includes(null)) return t("paris.guess.lift");
  const others = awaitedBy(view).filter((seat) => !places.some((held) => held.seat === seat));
  if (!haveAgreed(places)) return t("paris.guess.agree");
  return others.length
    ? t("paris.guess.waiting", { names: namesOf(seats, others) })
    : t("paris.guess.agreed");
}

function reminder(view: View, seats: Seat[]): string | null {
  if (!view.final) return findingInWords(view, seats);
  const rings = view.clues.length && t("paris.guess.clues", { name: nameOf(seats, view.main) });
  return `${t("paris.guess.final")} ${rings || ""}`;
}

function tip({ view, asides }: Place, seats: Seat[], lifted: number | null): string | null {
  if (lifted !== null) return view.round === 1 ? t("paris.guess.how") : null;
  return adviceOf(asides, view.round) ? null : t("paris.guess.whose", { name: nameOf(seats, view.main) });
}

function Agree({ places }: { places: Place[] }) {
  const may = places.filter((held) => held.legal.includes("agree"));
  const words = haveAgreed(places) ? "agreed" : places.length > 2 || may.length > 1 ? "we_agree" : "i_agree";
  return (
    <button
      class="button primary"
      disabled={!may.length}
      onClick={() => may.forEach((held) => void held.play("agree"))}
    >
      {t(`paris.guess.${words}`)}
    </button>
  );
}

function Cancel({ onClick }: { onClick: () => void }) {
  return (
    <button class="button" onClick={onClick}>
      {t("paris.cancel")}
    </button>
  );
}

function aimingItem(item: Item, { legal, play }: Place, marks: Marks, done: () => void): Step {
  const spend = (move: string) => {
    done();
    void play(move);
  };
  const use = (target: number) => spend(`${item} ${target}`);
  const atSeats = item === "map" || item === "duck";
  return {
    prompt: t(`paris.item.${item}.aim`),
    aside: t(`paris.item.${item}.does`),
    pointing: atSeats
      ? { marks, onSeat: use, everyToken: true }
      : { marks, slots: targetsOf(legal, item), onSlot: use },
    buttons: (
      <>
        <Cancel onClick={done} />
        {legal.includes(item) && (
          <button key="use" class="button primary" onClick={() => spend(item)}>
            {t("paris.item.now")}
          </button>
        )}
      </>
    ),
  };
}

function aimingQuestion(marks: Marks, ask: (about?: number) => void, cancel: () => void): Step {
  return {
    prompt: t("paris.advice.aim"),
    aside: t("paris.advice.once"),
    pointing: { marks, onSeat: ask, everyToken: true },
    buttons: (
      <>
        <Cancel onClick={cancel} />
        <button key="ask" class="button primary" onClick={() => ask()}>
          {t("paris.advice.any")}
        </button>
      </>
    ),
  };
}
