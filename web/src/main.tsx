import "@fontsource/federo/latin.css";
import "@fontsource-variable/source-sans-3/index.css";
import "./shared/styles/base.css";
import { render } from "preact";
import { GAMES } from "./games";
import { registerGames } from "./screens/registry";
import { Home } from "./screens/home/Home";
import { loadLanguage } from "./shared/locales";
import { LessonPage } from "./screens/replay/LessonPage";
import { ReplayPage } from "./screens/replay/ReplayPage";
import { BigScreen } from "./screens/table/BigScreen";
import { Notices } from "./shared/notices";
import { TablePage } from "./screens/table/TablePage";

function Page() {
  const [section, name, part] = location.pathname.split("/").slice(1);
  if (section === "replay") return <ReplayPage />;
  if (section === "learn" && name) return <LessonPage game={name} />;
  if (section !== "t" || !name) return <Home />;
  if (part === "replay") return <ReplayPage table={name} />;
  return part === "screen" ? <BigScreen table={name} /> : <TablePage id={name} />;
}

registerGames(GAMES);
void loadLanguage().then(() =>
  render(
    <>
      <Page />
      <Notices />
    </>,
    document.getElementById("app")!,
  ),
);
