// What the frame gives a game, and what a game gives the frame.
import type { ComponentType } from "preact";
import type { Entry, Place } from "../connection/place";
import type { DeckSummary, GameInfo, Seat, Shapes, TableInfo } from "../connection/types";

export type { Entry, Place };

export interface TableProps<View, Line extends Entry = Entry, Result = Shapes["Result"]> {
  table: TableInfo;
  seats: Seat[];
  /** Every seat that this device holds, ascending. */
  places: Place<View, Line>[];
  /** The first of them that may move, or else the last one that could. */
  place: Place<View, Line>;
  result: Result | null;
  /** A big screen has nobody to click on it, and a replay has its own controls. */
  mode: "play" | "screen" | "replay" | "lesson";
  /** A move to point out on the table: the next one of a lesson, or a review's better one. */
  suggested?: string;
  /** The move that was made instead of a review's better one. */
  played?: string;
  /** A replay's, for the position on show. */
  forecast?: Shapes["Forecast"] | null;
  /** Called from a layout effect: whether the table is still showing what has happened. A lesson waits for it. */
  onBusy?: (busy: boolean) => void;
}

type Served = Shapes["TableRecord"];

/** A table's record, or one from a file or a lesson, which may have no names or options. */
export type GameRecord = Omit<Served, "moves" | "names" | "options"> &
  Partial<Pick<Served, "names" | "options">> & {
    moves: [mover: number | "chance", move: string][];
    /** How an arena's game ended, if a bot did something wrong. */
    forfeit?: { seat: number; cause: string; detail: string };
  };

/** A game whose every move is written down, played on the real rules. */
export interface Lesson {
  record: Omit<GameRecord, "moves">;
  /** The learner's. */
  seat: number;
  /** The seats that are shown as bots. */
  bots?: number[];
  /** What they say beside the chat. Advice waits for the learner's step "advice", which is no move. */
  asides?: Shapes["Aside"][];
  /**
   * A learner's move waits for them, and may be played with more words at its end; others play themselves.
   * A text stays until the learner has done what it asks. Unless the learner's move comes next, it waits for "Next".
   */
  script: (GameRecord["moves"][number] | string)[];
}

export interface ReviewProps {
  record: GameRecord;
  seats: Seat[];
  /** Shows the position after this many moves, pointing out a move there. */
  onOpen: (at: number, suggested?: string) => void;
  /** Begins the walk through a seat's mistakes. */
  onLearn: (seat: number) => void;
}

export interface WalkProps {
  record: GameRecord;
  seats: Seat[];
  seat: number;
  /** From 0. */
  step: number;
  onStep: (step: number) => void;
  /** Offers a new table at the position after this many moves. */
  onPlayFrom: (at: number) => void;
  onLeave: () => void;
}

export interface ExplanationProps {
  explanation: Shapes["Explanation"];
  seats: Seat[];
  /** The solver's. */
  seat: number;
}

/** What a game's own part of the set-up form has settled. */
export interface Choices {
  options: Record<string, unknown>;
  deck?: DeckSummary;
  /** The one in which bots tell and read. */
  language?: string;
  lead?: TableInfo["lead"];
}

export interface OptionsProps {
  info: GameInfo;
  /** Whether the form has a bot in any seat. */
  withBots: boolean;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** What a device in the room may be heard to do. */
export interface Audible {
  sounds: boolean;
  /** True on one device of a table at most. */
  speaks: boolean;
}

export interface GameModule<View = never, Line extends Entry = never, Result = Shapes["Result"]> {
  /** Fills the page below the top bar. */
  Table: ComponentType<TableProps<View, Line, Result>>;
  /** Fills a television. Without one, the big screen enlarges `Table`. */
  Stage?: ComponentType<TableProps<View, Line, Result> & Audible>;
  /** Draws nothing, and reads bots' words aloud on a player's device. */
  Reader?: ComponentType<TableProps<View, Line, Result>>;
  /** A picture for the home page, which fills a box of about 5:2. */
  Poster: ComponentType;
  /** A finished game's cards, on the home page's shelf. It fills a box of about 3:2. */
  Keepsake?: ComponentType<{ deck: string | null; cards: number[] }>;
  /** The rules as HTML, by the path of their page: `docs/GAME.md`, or `docs/LANGUAGE/GAME.md`. */
  rulePages: Record<string, () => Promise<string>>;
  Options?: ComponentType<OptionsProps>;
  /** What someone should know before taking a seat. */
  Notice?: ComponentType;
  /** Who leads at a table with bots, unless the set-up form says otherwise. */
  lead?: TableInfo["lead"];
  /** For a game in which a bot's level is no difficulty. */
  nameOfLevel?: (level: string) => string;
  /** The seats that the table waits for, where that is not all who may move. */
  awaited?: (view: View) => number[];
  lesson?: () => Promise<Lesson>;
  /** The body of a dialog that looks back on a finished game. */
  Review?: ComponentType<ReviewProps>;
  /** A whole page, on which a player tries again where the review found mistakes. */
  Walk?: ComponentType<WalkProps>;
  /** Whether a table can begin from a position of its records. */
  playsOn?: boolean;
  /** The body of a dialog that explains a puzzle. */
  Explanation?: ComponentType<ExplanationProps>;
  /** What an edition's value is, given its section and key. */
  nameOfValue: (section: string, key: string) => string;
  /** For an edition whose values are not all numbers. */
  wordForValue?: (section: string, value: string) => string;
  /** A line of the log in plain words, or null to leave it out. */
  describe: (line: Line, seats: Seat[]) => string | null;
}
