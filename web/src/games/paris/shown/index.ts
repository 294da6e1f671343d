// The one source of what may be drawn. Whatever draws a Paris table reads this, and none of the props behind it.
import { useLayoutEffect } from "preact/hooks";
import type { Place, SceneProps } from "../types";
import { revealAt, woundBack } from "./beats";
import { useHandover, type Handover } from "./handover";
import { useReveal, type Revealing } from "./reveal";

export type { Beat } from "./beats";
export type { Handover, Revealing };

export interface Shown extends SceneProps {
  /** While there is one, nothing else may be drawn. */
  handover: Handover | null;
  /** While there is one, `place` and `result` are as they stood at the beat being told. */
  revealing: Revealing | null;
}

export function useShown(props: SceneProps): Shown {
  const { place: holder, handover } = useHandover(props.places);
  const revealing = useReveal(holder, props.places[0]!.draftKey, props.mode);
  const place = revealing ? during(revealing, holder) : holder;
  const { onBusy } = props;
  const busy = !!revealing;
  useLayoutEffect(() => onBusy?.(busy), [onBusy, busy]);
  // The device's other seats keep their own moves, but see only what the screen may show.
  const places = props.places.map(({ seat, legal, pending, play, playInTurn, ahead, draftKey, token }) => ({
    ...place,
    ...{ seat, legal: revealing ? [] : legal, pending, play, playInTurn, ahead, draftKey, token },
  }));
  return {
    ...props,
    place,
    places,
    result: revealing && !revealing.finished ? null : props.result,
    handover: revealing ? null : handover,
    revealing,
  };
}

function during({ reveal, past, turned, finished, chatBefore }: Revealing, place: Place): Place {
  const { view, log, chat, asides } = place;
  // The log's line for a reveal gives the score, so it waits for the last card.
  const lastTold = past.flatMap((beat) => beat.lines).at(-1);
  const at = revealAt(log);
  const logged = turned < reveal.resolved ? at : (lastTold ? log.indexOf(lastTold) : at) + 1;
  return {
    ...place,
    view: woundBack(view, reveal, log, past),
    legal: [],
    log: log.slice(0, logged),
    asides: asides.filter(
      ({ round, slot }) => round < reveal.round || (round === reveal.round && slot <= turned),
    ),
    // Bots react at once to all of it.
    chat: finished ? chat : chat.filter((line) => !line.by_bot || line.number <= chatBefore),
  };
}
