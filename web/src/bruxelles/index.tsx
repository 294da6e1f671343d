import type { GameModule } from "../table/game";
import { Poster } from "./art/Poster";
import { describe } from "./describe";
import { Table } from "./Table";
import type { Line, View } from "./types";
import "./styles/pieces.css";
import "./styles/area.css";
import "./styles/city.css";
import "./styles/mats.css";
import "./styles/dock.css";
import "./styles/sheet.css";
import "./styles/layout.css";

const bruxelles: GameModule<View, Line> = { Table, Poster, describe };
export default bruxelles;
