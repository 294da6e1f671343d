import { useEffect, useState } from "preact/hooks";
import { api, useAnswer } from "../../connection/api";
import type { GameInfo } from "../../connection/types";
import { gameNamed } from "../registry";
import { useHistoryState } from "../../shared/history";
import { t } from "../../shared/locales";
import { LanguageChoice } from "../../shared/locales/LanguageChoice";
import { Rules } from "../table/Rules";
import { rungsOf } from "./ladder";
import { Practice } from "./Practice";
import { SetUp, type Purpose } from "./SetUp";
import { YourGames } from "./YourGames";
import "./home.css";

const listGames = () => api.GET("/api/games");

/** Which game's dialog is open. */
interface Opened {
  game: string;
  dialog: Purpose | "rules";
}

export function Home() {
  // Back may bring the page out of the browser's cache, as it was left.
  const [visit, setVisit] = useState(0);
  useEffect(() => {
    const onShow = ({ persisted }: PageTransitionEvent) => persisted && setVisit((count) => count + 1);
    addEventListener("pageshow", onShow);
    return () => removeEventListener("pageshow", onShow);
  }, []);
  return <Contents key={visit} />;
}

function Contents() {
  const [games, refusal] = useAnswer(listGames);
  const { state, replace } = useHistoryState<{ opened: Opened | null }>({ opened: null });
  return (
    <main class="home">
      <header>
        <h1>worldsfair</h1>
        <p>{t("home.motto")}</p>
      </header>
      {refusal && (
        <p class="home-problem paper problem" role="alert">
          {refusal.message} {refusal.temporary && t("home.retrying")}
        </p>
      )}
      <YourGames />
      <div class="home-games">
        {games?.map((info) => (
          <GameCard
            key={info.name}
            info={info}
            open={state.opened?.game === info.name ? state.opened.dialog : null}
            setOpen={(dialog) => replace({ opened: dialog && { game: info.name, dialog } })}
          />
        ))}
      </div>
      <footer class="hint">
        <div class="row">
          <LanguageChoice />
          <a class="button quiet" href="/replay">
            {t("replay.open")}
          </a>
          <a class="button quiet" href="/tv">
            {t("home.television")}
          </a>
        </div>
        <p>{t("home.unofficial")}</p>
        <p>{t("home.credits")}</p>
      </footer>
    </main>
  );
}

interface GameCardProps {
  info: GameInfo;
  open: Opened["dialog"] | null;
  setOpen: (dialog: Opened["dialog"] | null) => void;
}

function GameCard({ info, open, setOpen }: GameCardProps) {
  const { Poster } = gameNamed(info.name);
  const rungs = rungsOf(info, []);
  const close = () => setOpen(null);
  return (
    <section class="game-card paper" aria-label={t(`${info.name}.title`)}>
      <div class="game-card-poster" aria-hidden="true">
        <Poster />
      </div>
      <div class="game-card-words">
        <h2>{t(`${info.name}.title`)}</h2>
        <p class="game-card-players">
          {t("home.players", { fewest: info.players[0]!, most: info.players.at(-1)! })}
        </p>
        <p>{t(`${info.name}.blurb`)}</p>
        <div class="row">
          <button class="button primary" onClick={() => setOpen("bots")}>
            {t("home.with_bots")}
          </button>
          <button class="button" onClick={() => setOpen("friends")}>
            {t("home.with_friends")}
          </button>
          <div class="row">
            <a class="button quiet" href={`/learn/${info.name}`}>
              {t("home.learn")}
            </a>
            <button class="button quiet" onClick={() => setOpen("rules")}>
              {t("rules")}
            </button>
          </div>
        </div>
        <Practice info={info} rungs={rungs} progress={null} onLadder={() => setOpen("ladder")} />
      </div>
      {open === "rules" && <Rules game={info.name} onClose={close} />}
      {open && open !== "rules" && <SetUp info={info} purpose={open} rungs={rungs} onClose={close} />}
    </section>
  );
}
