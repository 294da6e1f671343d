import { useState } from "preact/hooks";
import { t } from "../../shared/locales";
import type { GameRecord } from "../game";
import { lostBy, type ArenaGame } from "./arena";

const PAGE = 50;
const CAUSES = ["crash", "timeout", "illegal move", "stalling"];

export function forfeitInWords({ forfeit, names }: GameRecord): string | null {
  if (!forfeit || !CAUSES.includes(forfeit.cause)) return null;
  const name = names?.[forfeit.seat] ?? t("setup.seat", { number: forfeit.seat + 1 });
  return `${t(`arena.forfeit.${forfeit.cause.replace(" ", "_")}`, { name })} ${forfeit.detail}`;
}

interface Props {
  file: string;
  games: ArenaGame[];
  /** The bot whose lost games alone are listed, or "" for all games. */
  loser: string;
  onLoser: (bot: string) => void;
  onOpen: (game: ArenaGame) => void;
}

export function ArenaList({ file, games, loser, onLoser, onOpen }: Props) {
  const [shown, setShown] = useState(PAGE);
  const bots = [...new Set(games.flatMap(({ names }) => names))];
  const listed = bots.includes(loser) ? games.filter((game) => lostBy(loser, game)) : games;
  return (
    <main class="arena stack paper">
      <h1>{file}</h1>
      <div class="row">
        <select
          aria-label={t("arena.which")}
          value={bots.includes(loser) ? loser : ""}
          onChange={(event) => onLoser(event.currentTarget.value)}
        >
          <option value="">{t("arena.all")}</option>
          {bots.map((bot) => (
            <option key={bot} value={bot}>
              {t("arena.lost_by", { name: bot })}
            </option>
          ))}
        </select>
        <button class="button" onClick={() => history.back()}>
          {t("arena.another")}
        </button>
      </div>
      <p role="status">{t("arena.count", { count: listed.length })}</p>
      {listed.slice(0, shown).map((game) => (
        <button key={game.number} disabled={!game.record.moves.length} onClick={() => onOpen(game)}>
          <b>{t("arena.game", { number: game.number })}</b>{" "}
          {game.names.map((name, seat) => (
            <span key={seat} class={game.winners.includes(seat) ? "won" : undefined}>
              {name} {game.scores?.[seat]}
              {game.winners.includes(seat) && <span class="unseen"> {t("arena.won")}</span>}{" "}
            </span>
          ))}
          {game.record.forfeit && <small>{forfeitInWords(game.record)}</small>}
        </button>
      ))}
      {listed.length > shown && (
        <button class="button" onClick={() => setShown(shown + PAGE)}>
          {t("arena.more")}
        </button>
      )}
    </main>
  );
}
