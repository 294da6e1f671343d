import { useState } from "preact/hooks";
import { answerOf, api, atTable, reasonOf } from "../../../connection/api";
import type { Place } from "../../../screens/game";
import { notify } from "../../../shared/notices";
import { momentOf } from "../input/pointing";
import type { Advice, Line, View } from "../types";

export interface Hints {
  /** Best first. Empty unless they are on show. */
  advice: Advice[];
  /** The one whose cards are pointed out in hand. */
  selected: number;
  thinking: boolean;
  toggle: () => void;
  select: (index: number) => void;
}

interface Asked {
  moment: string;
  advice?: Advice[];
  selected: number | null;
}

/** Hints belong to the position that they were asked in, and can be put away and shown again there. */
export function useHints(table: string, place: Place<View, Line>): Hints {
  const moment = momentOf(place);
  const [latest, setLatest] = useState<Asked | null>(null);
  const asked = latest?.moment === moment ? latest : null;

  async function ask() {
    const waiting: Asked = { moment, selected: null };
    const settle = (next: Asked | null) => setLatest((now) => (now === waiting ? next : now));
    setLatest(waiting);
    try {
      const { advice } = await answerOf(api.POST("/api/tables/{table}/hint", atTable(table, place.token)));
      settle({ moment, advice, selected: 0 });
    } catch (error) {
      settle(null);
      notify(reasonOf(error));
    }
  }

  return {
    advice: asked?.advice && asked.selected !== null ? asked.advice : [],
    selected: asked?.selected ?? 0,
    thinking: asked !== null && !asked.advice,
    toggle: () => {
      if (!asked) void ask();
      else if (asked.advice) setLatest({ ...asked, selected: asked.selected === null ? 0 : null });
    },
    select: (selected) => setLatest(asked && { ...asked, selected }),
  };
}
