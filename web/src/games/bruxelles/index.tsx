import type { GameModule } from "../../screens/game";
import { Poster } from "./art/Poster";
import { Review } from "./coach/Review";
import { Explanation } from "./puzzle/Explanation";
import { Walk } from "./coach/Walk";
import { describe } from "./text/describe";
import { nameOfValue, wordForValue } from "./text/edition";
import { Table } from "./Table";
import type { Line, View } from "./types";
import "./styles/pieces.css";
import "./styles/area.css";
import "./styles/city.css";
import "./styles/mats.css";
import "./styles/dock.css";
import "./styles/sheet.css";
import "./styles/key.css";
import "./styles/layout.css";
import "./styles/marks.css";
import "./styles/review.css";
import "./styles/study.css";
import "./styles/screen.css";

const bruxelles: GameModule<View, Line> = {
  Table,
  Poster,
  Review,
  Walk,
  playsOn: true,
  Explanation,
  describe,
  nameOfValue,
  wordForValue,
  rulePages: import.meta.glob<string>("../../../../docs/**/bruxelles.md", { import: "default" }),
  lesson: async () => (await import("./lesson")).lesson(),
};
export default bruxelles;
