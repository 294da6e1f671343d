import { useEffect, useRef, useState } from "preact/hooks";
import { api, keepAsking, withKey } from "./api";
import { bearsName, claim } from "./claims";
import type { HeldLink } from "./link";
import { isSignedIn, usePlayer } from "./player";
import type { Shapes } from "./types";
import type { Connection } from "./useTable";

/** `asked` holds the tokens that the server was asked about. */
type AtTable = Shapes["AtTable"] & { asked?: string[] };

const NOTHING: AtTable = { token: null, invite: null, group: null };

/** What a table is to this browser's player, or undefined until that is known. Their seat joins those held. */
export function useOwnSeat(table: string, link: HeldLink): AtTable | undefined {
  const player = usePlayer();
  const [own, setOwn] = useState<AtTable>();
  const { tokens, watching, keep } = link;
  useEffect(() => {
    if (!player || watching) return;
    const call = { ...withKey(player.key), params: { path: { table } }, body: { tokens } };
    return keepAsking(
      () => api.POST("/api/me/tables/{table}", call),
      (answer) => {
        if (!isSignedIn(player)) return;
        if (answer.token && !tokens.includes(answer.token)) keep(answer.token);
        setOwn({ ...answer, asked: tokens });
      },
      (refusal) => refusal.temporary || setOwn({ ...NOTHING, asked: tokens }),
    );
  }, [table, player, tokens, watching, keep]);
  return watching || player === null ? NOTHING : own;
}

/** Tidies the seats that came by link: one in the player's name joins them, and one held twice is held once. */
export function useLinkedSeats({ state, places }: Connection, link: HeldLink, own?: AtTable): void {
  const player = usePlayer();
  const tried = useRef(new Set<string>());
  useEffect(() => {
    const twice = places.find(({ seat }, index) => places[index - 1]?.seat === seat)?.token;
    if (twice && link.tokens.includes(twice)) link.drop(twice);
    if (!state || !player || own?.token !== null || own.asked !== link.tokens) return;
    const token = places.find(({ seat }) => bearsName(state, seat, player.name))?.token;
    if (!token || tried.current.has(token)) return;
    tried.current.add(token);
    void claim(state.table.id, token, player.key);
  }, [state, places, link, own, player]);
}
