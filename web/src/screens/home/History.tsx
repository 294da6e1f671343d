import type { Shapes } from "../../connection/types";
import { t } from "../../shared/locales";
import { gameNamed } from "../registry";
import { Bars, TallyHead, type Bar } from "./Figures";
import type { OwnGames } from "./ownGames";
import { PastGames } from "./PastGames";

const NAMED_LEVELS = ["easy", "normal", "hard"];

export function History({ me, past, more }: OwnGames) {
  if (!past.length && !more && !me?.record.games.length) return null;
  return (
    <section class="home-section" aria-label={t("history")}>
      <h2>{t("history")}</h2>
      <div class="records">
        {me?.record.games.map((tally) => (
          <GameRecord key={tally.game} tally={tally} record={me.record} />
        ))}
      </div>
      <PastGames tables={past} more={more} />
    </section>
  );
}

function GameRecord({ tally, record }: { tally: Shapes["GameRecord"]; record: Shapes["PlayerRecord"] }) {
  const { game, best } = tally;
  const side = gameNamed(game).Keepsake ? "with" : "against";
  const rank = (level: string) => Number(level) || 100 + NAMED_LEVELS.indexOf(level);
  const levels = record.levels
    .filter((each) => each.game === game)
    .sort((a, b) => rank(a.level) - rank(b.level))
    .map(({ level, games, wins }) => barOf(levelInWords(game, level), games, wins, games - wins));
  const friends = record.friends
    .filter((each) => each.game === game)
    .map(({ name, games, wins, losses }) => barOf(name, games, wins, losses));
  return (
    <div class="record paper">
      <TallyHead {...tally}>
        {best.length > 0 && (
          <p class="best">
            <small>{t("history.best", { count: best.length })}</small>{" "}
            {best.map((score, index) => (
              <b key={index}>{score} </b>
            ))}
          </p>
        )}
      </TallyHead>
      <Bars title={t(`history.friends.${side}`)} bars={friends} />
      <Bars title={t(`history.levels.${side}`)} bars={levels} />
    </div>
  );
}

function barOf(label: string, of: number, good: number, bad: number): Bar {
  return { label, good, bad, of, figure: `${good}–${bad}` };
}

function levelInWords(game: string, level: string): string {
  if (NAMED_LEVELS.includes(level)) return gameNamed(game).nameOfLevel?.(level) ?? t(`level.${level}`);
  return Number(level) ? t("ladder.option", { level }) : level;
}
