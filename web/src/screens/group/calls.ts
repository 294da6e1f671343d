import { withKey } from "../../connection/api";
import type { Player } from "../../connection/player";
import type { Shapes } from "../../connection/types";

/** What each part of a group's page is given. */
export interface GroupProps {
  group: Shapes["Group"];
  player: Player;
  organiser: boolean;
  refresh: () => void;
}

/** The options of a call to a group, as the holder of `key`. `more` is the rest of its path. */
export function inGroup<More extends object>(group: string, key: string, more = {} as More) {
  return { ...withKey(key), params: { path: { group, ...more } } };
}
