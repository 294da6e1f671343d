// This browser's player. The server's HttpOnly cookie is the one store of their key: the page only keeps it in memory.
import { useEffect, useReducer } from "preact/hooks";
import { randomId } from "../shared/ids";
import { t } from "../shared/locales";
import { load, save } from "../shared/storage";
import { answerOf, api, keepAsking, withKey, type Refused } from "./api";
import { claimSeats, noteSeatsToClaim } from "./claims";
import type { Shapes } from "./types";

export interface Player {
  key: string;
  name: string;
}

/** Changes whenever the cookie does, which tells the other tabs. */
const STAMP = "player-changed";

let current: Player | null | undefined;
let lastKey: string | undefined;
let stamp: string | undefined;
const listeners = new Set<() => void>();

const cookieUnchanged = () => stamp === load(STAMP, "");
const askCookie = () => api.POST("/api/me/session");

function set(player: Player | null | undefined): void {
  if (player?.key === current?.key && player?.name === current?.name && player && current) return;
  current = player;
  if (player !== undefined) lastKey = player?.key;
  if (player && !load("name", "")) save("name", player.name);
  if (player) void claimSeats(player.key);
  listeners.forEach((listener) => listener());
}

function playerIn({ key, name }: Shapes["Session"]): Player | null {
  return key && name ? { key, name } : null;
}

/** After this tab has changed the cookie, or the name. */
export function becomePlayer(player: Player | null): void {
  if (player?.key !== lastKey) save(STAMP, (stamp = randomId()));
  set(player);
}

export function readCookie(): void {
  const asked = (stamp = load(STAMP, ""));
  const onAnswer = (session: Shapes["Session"]) => {
    // A page that has shown one player's games starts afresh for another.
    if (lastKey && lastKey !== session.key) location.reload();
    else set(playerIn(session));
  };
  keepAsking(
    askCookie,
    (session) => asked === stamp && onAnswer(session),
    (refusal) => refusal.temporary || set(null),
  );
}

/** False as soon as any tab has signed them out, which this one may not have heard of yet. */
export function isSignedIn({ key }: Player): boolean {
  return current?.key === key && cookieUnchanged();
}

function followOtherTabs(): void {
  if (cookieUnchanged()) return;
  set(undefined);
  readCookie();
}

/** Undefined until the server has said, and null where nobody has sat down yet. */
export function usePlayer(): Player | null | undefined {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const drawn = current;
  useEffect(() => {
    const listener = () => redraw();
    listeners.add(listener);
    if (drawn !== current) redraw();
    if (stamp === undefined) readCookie();
    addEventListener("storage", followOtherTabs);
    addEventListener("pageshow", followOtherTabs);
    return () => void listeners.delete(listener);
  }, [drawn, redraw]);
  return current;
}

/**
 * The browser's player, who is made now if there is none. It is null with cookies off, or on a server that has
 * no room for more: seats work without one.
 */
export async function ensurePlayer(name: string): Promise<Player | null> {
  if (!navigator.cookieEnabled) return null;
  // Stored before the cookie is read, so that two tabs, or a second try, ask for the same player.
  const id = load("new-player", randomId());
  save("new-player", id);
  let player: Player | null = null;
  try {
    player = playerIn(await answerOf(askCookie()));
    if (!player) {
      player = { name, key: (await answerOf(api.POST("/api/players", { body: { name, id } }))).key };
      noteSeatsToClaim();
    } else if (player.name === t("visitor") && name !== player.name) {
      await answerOf(api.POST("/api/me/name", { ...withKey(player.key), body: { name } }));
      player = { ...player, name };
    }
    becomePlayer(player);
  } catch (error) {
    if (["unreachable", "unavailable"].includes((error as Refused).code)) throw error;
  }
  save("new-player", null);
  return player;
}

/** For what cannot be done without a player. */
export async function requirePlayer(name: string): Promise<Player> {
  const player = await ensurePlayer(name);
  if (!player) throw new Error(t(navigator.cookieEnabled ? "player.refused" : "player.no_cookies"));
  return player;
}

export async function signIn(key: string): Promise<void> {
  const player = playerIn(await answerOf(api.POST("/api/me/session", withKey(key))));
  save("name", null);
  becomePlayer(player);
}
