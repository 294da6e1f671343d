import { useRef, useState } from "preact/hooks";
import { api, useAnswer } from "../../connection/api";
import { usePlayer } from "../../connection/player";
import { onAppleHomeScreen, useRenewedSubscription } from "../../connection/push";
import type { GameInfo, Shapes } from "../../connection/types";
import { gameNamed } from "../registry";
import { useHistoryState, useVisit } from "../../shared/history";
import { t } from "../../shared/locales";
import { LanguageChoice } from "../../shared/locales/LanguageChoice";
import { YourGroups } from "../group/YourGroups";
import { Arrival } from "../player/Arrival";
import { PlayerDialog } from "../player/PlayerDialog";
import { Rules } from "../table/Rules";
import { History } from "./History";
import { rungsOf } from "./ladder";
import { useOwnGames } from "./ownGames";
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
  return <Contents key={useVisit()} />;
}

function Contents() {
  const [games, refusal] = useAnswer(listGames);
  const { state, replace } = useHistoryState<{ opened: Opened | null }>({ opened: null });
  const own = useOwnGames();
  const { me } = own;
  const problem = refusal ?? own.refusal;
  // The player's games go above the rest, which must not slide away under a finger.
  // It stays so while a new player is fetched, or the form that made them would close.
  const settled = useRef(false);
  settled.current ||= me !== undefined || !!problem;
  useRenewedSubscription();
  return (
    <main class="home">
      <header>
        <PlayerButton />
        <h1>worldsfair</h1>
        <p>{t("home.motto")}</p>
      </header>
      {problem && (
        <p class="home-problem paper problem" role="alert">
          {problem.message} {problem.temporary && t("home.retrying")}
        </p>
      )}
      <Arrival />
      <YourGames {...own} />
      {!!me?.groups.length && <YourGroups groups={me.groups} />}
      <div class="home-games">
        {settled.current &&
          games?.map((info) => (
            <GameCard
              key={info.name}
              info={info}
              me={me}
              open={state.opened?.game === info.name ? state.opened.dialog : null}
              setOpen={(dialog) => replace({ opened: dialog && { game: info.name, dialog } })}
            />
          ))}
      </div>
      <History {...own} />
      <footer class="hint">
        <div class="row">
          <LanguageChoice />
          {!me?.groups.length && <YourGroups groups={[]} />}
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

function PlayerButton() {
  const player = usePlayer();
  const [open, setOpen] = useState(false);
  // An iPhone's home screen has cookies of its own, so it starts without the player.
  const look = player ? "" : onAppleHomeScreen() ? "primary" : "quiet";
  return (
    <div class="home-player">
      {player !== undefined && (
        <button class={`button ${look}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 4a4 4 0 1 0 .01 0M4.5 21a7.5 6.5 0 0 1 15 0" />
          </svg>
          <bdi>{player?.name ?? t("player.find")}</bdi>
        </button>
      )}
      {open && <PlayerDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

interface GameCardProps {
  info: GameInfo;
  me: Shapes["Me"] | null | undefined;
  open: Opened["dialog"] | null;
  setOpen: (dialog: Opened["dialog"] | null) => void;
}

function GameCard({ info, me, open, setOpen }: GameCardProps) {
  const { Poster } = gameNamed(info.name);
  const rungs = rungsOf(info, me?.record.levels ?? []);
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
        <Practice info={info} rungs={rungs} onLadder={() => setOpen("ladder")} />
      </div>
      {open === "rules" && <Rules game={info.name} onClose={close} />}
      {open && open !== "rules" && (
        <SetUp info={info} purpose={open} rungs={rungs} groups={me?.groups ?? []} onClose={close} />
      )}
    </section>
  );
}
