// Short names for the generated shapes of the view, the log and the coach's answers.
import type { Shapes } from "../../connection/types";
import type { TableProps } from "../../screens/game";

export type View = Shapes["BruxellesView"];
export type Player = Shapes["BruxellesPlayer"];
export type Architect = Shapes["BruxellesArchitect"];
export type Standing = Shapes["BruxellesStanding"];
export type Block = Shapes["BruxellesBlock"];
export type Prompt = NonNullable<View["prompt"]>;
/** What lies on the table. The log keeps one from the moment when each round's majorities were counted. */
export type Board = Omit<Shapes["BruxellesMajoritiesEntry"], "key">;
export type Stock = Pick<View, "piles" | "discards">;

export type Track = keyof View["tracks"];
/** A place in Brussels. The frame has the word "place" for a seat's view of the table. */
export type Site = keyof View["brussels"];
export type Pile = keyof View["piles"];
export type Bonus = keyof View["bottom_halves"];
export type BottomHalf = View["bottom_halves"][Bonus];

export type Score = Shapes[Extract<keyof Shapes, `Bruxelles${string}Score`>];
export type Line = Shapes[Extract<keyof Shapes, `Bruxelles${string}Entry`>] | Score;

export type Reason = Shapes["Reason"];
export type Advice = Shapes["Hint"]["advice"][number];
export type Findings = Shapes["Review_Reason_"];
export type Mistake = Findings["mistakes"][number][number];
export type GameLesson = NonNullable<Findings["lessons"]>[number];
export type Finding = Shapes["Finding"];
export type Judgement = Shapes["Judgement_Reason_"];
export type Point = Shapes["Point"];

export type Mode = TableProps<View>["mode"];

export const TRACKS: Track[] = ["architecture", "nobility", "prestige"];
export const SITES: Site[] = ["exchange", "hall", "park"];
export const PILES: Pile[] = ["artworks", "materials", "houses", "nobles"];
export const ROUNDS = 4;
