import { t } from "../../shared/locales";
import type { GameModule } from "../../screens/game";
import { Keepsake } from "./board/Keepsake";
import { ModelNotice } from "./board/ModelNotice";
import { describe } from "./describe";
import { Options } from "./setup/Options";
import { Poster } from "./setup/Poster";
import { Reader } from "./stage/Reader";
import { Stage } from "./stage/Stage";
import { Table } from "./Table";
import type { Line, Result, View } from "./types";
import "./styles/cards.css";
import "./styles/board.css";
import "./styles/stories.css";
import "./styles/scenes.css";
import "./styles/maker.css";
import "./styles/book.css";
import "./styles/remarks.css";
import "./styles/layout.css";
import "./styles/phone.css";

const paris: GameModule<View, Line, Result> = {
  Table,
  Stage,
  Reader,
  Poster,
  Keepsake,
  Options,
  Notice: ModelNotice,
  lead: "people",
  describe,
  nameOfLevel: (level) => t(`paris.level.${level}`),
  nameOfValue: (section, key) => t(`paris.edition.${section}.${key}`),
  awaited: (view) =>
    view.phase === "investigation" ? view.to_act.filter((seat) => !view.agreed.includes(seat)) : view.to_act,
  rulePages: import.meta.glob<string>("../../../../docs/**/paris.md", { import: "default" }),
  lesson: async () => (await import("./lesson")).lesson(),
};
export default paris;
