import type { components } from "./api.gen";

export type Shapes = components["schemas"];
export type DeckInfo = Shapes["DeckInfo"];
export type DeckSummary = Shapes["DeckSummary"];
export type GameInfo = Shapes["GameInfo"];
export type HouseRule = Shapes["HouseRule"];
export type Problem = Shapes["Problem"];
export type Seat = Shapes["Seat"];
export type State = Shapes["State"];
export type TableInfo = Shapes["TableInfo"];
