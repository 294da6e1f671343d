import type { components } from "./api.gen";

export type Shapes = components["schemas"];
export type DeckInfo = Shapes["DeckInfo"];
export type DeckSummary = Shapes["DeckSummary"];
export type GameInfo = Shapes["GameInfo"];
export type HouseRule = Shapes["HouseRule"];
export type News = Shapes["News"];
export type Problem = Shapes["Problem"];
export type Seat = Shapes["SeatInfo"];
export type State = Shapes["State"];
export type TableInfo = Shapes["TableInfo"];

/** Any line of one game's log, such as `EntryOf<"Paris">`. */
export type EntryOf<Game extends string> = Shapes[keyof Shapes & `${Game}${string}Entry`];
