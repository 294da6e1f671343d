import "@fontsource/federo/latin.css";
import "@fontsource-variable/source-sans-3/index.css";
import "./shared/styles/base.css";
import { render } from "preact";
import { repairedAddress } from "./connection/link";
import { GAMES } from "./games";
import { GroupPage } from "./screens/group/GroupPage";
import { Home } from "./screens/home/Home";
import { PuzzlePage } from "./screens/puzzle/PuzzlePage";
import { registerGames } from "./screens/registry";
import { LessonPage } from "./screens/replay/LessonPage";
import { ReplayPage } from "./screens/replay/ReplayPage";
import { TablePage } from "./screens/table/TablePage";
import { Television } from "./screens/television/Television";
import { keepFocus } from "./shared/focus";
import { guardInput } from "./shared/inputGuard";
import { loadLanguage, t } from "./shared/locales";
import { Notices } from "./shared/notices";
import { unlockSoundOnGestures } from "./shared/sound";
import { load } from "./shared/storage";

/** The newest things that the tables' styles need. package.json names the browsers that have them. */
const NEEDED_CSS = "(width: 1cqw) and (color: color-mix(in srgb, red, tan)) and selector(:has(a))";

function Page() {
  const [section, name, part] = location.pathname.split("/").slice(1);
  if (section?.toLowerCase() === "tv") return <Television />;
  if (section === "g" && name) return <GroupPage id={name} />;
  if (section === "replay") return <ReplayPage />;
  if (section === "learn" && name) return <LessonPage game={name} />;
  if (section === "puzzle" && name) return <PuzzlePage game={name} day={part} />;
  if (section !== "t" || !name) return <Home />;
  if (part === "replay") return <ReplayPage table={name} />;
  return part === "screen" ? <Television table={name} /> : <TablePage id={name} />;
}

history.replaceState(history.state, "", repairedAddress(location));
registerGames(GAMES);
unlockSoundOnGestures();
keepFocus();
// Tests that play faster than any hand turn it off.
if (load("input-guard", true)) guardInput();
void loadLanguage().then(() =>
  render(
    <>
      {!CSS.supports(NEEDED_CSS) && <aside class="banner">{t("old_browser")}</aside>}
      <Page />
      <Notices />
    </>,
    document.getElementById("app")!,
  ),
);
