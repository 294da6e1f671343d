// A table without a table: the server works out any position of a record, and keeps nothing.
import { useCallback } from "preact/hooks";
import { api, useAnswer } from "../../connection/api";
import type { Seat, Shapes, TableInfo } from "../../connection/types";
import { t } from "../../shared/locales";
import type { GameRecord, Place } from "../game";

export type Position = Shapes["Position"];

export function usePosition(record: GameRecord, at: number, seat: number | null) {
  const [position, refusal] = useAnswer(
    useCallback(
      () => api.POST("/api/positions", { body: { record: { ...record }, at, seat } }),
      [record, at, seat],
    ),
  );
  return { position, problem: refusal && !refusal.temporary ? refusal.message : "" };
}

export function seatsOf({ players, names }: Omit<GameRecord, "moves">): Seat[] {
  return Array.from({ length: players }, (_, seat) => {
    const name = Array.isArray(names) && typeof names[seat] === "string" && names[seat];
    return { kind: "person", name: name || t("setup.seat", { number: seat + 1 }), level: null, online: true };
  });
}

export function tableOf({ game, deck }: Omit<GameRecord, "moves">): TableInfo {
  return {
    id: "",
    game,
    deck: deck ?? null,
    house_rules: [],
    host: null,
    fewest_players: 0,
    bots_can_play: false,
    language: "",
    hints: null,
    abandoned: false,
    rematch: null,
    undone: 0,
    former_names: [],
    warnings: [],
    lead: "bots",
    speaker: null,
    marked: false,
    clock: null,
    deadline: null,
    late: [],
    unhurried: [],
  };
}

export function placeAt(position: Position, seat: number | null): Place<unknown> {
  const never = () => Promise.resolve(false);
  return {
    seat,
    view: position.view,
    log: position.log,
    legal: [],
    pending: null,
    chat: [],
    news: [],
    asides: [],
    askAdvice: null,
    talk: { read: true, write: false },
    draftKey: "replay",
    token: null,
    play: never,
    playInTurn: never,
    say: never,
  };
}
