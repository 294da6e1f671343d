import type { Shapes } from "../../connection/types";
import { t } from "../../shared/locales";
import { Bars, TallyHead } from "../home/Figures";
import { Medal } from "../home/PastGames";
import { isolated } from "../seats";

const READINGS_SHOWN = 12;

export function Standings({ group }: { group: Shapes["Group"] }) {
  const played = Object.entries(group.standings).filter(([, each]) =>
    Array.isArray(each) ? each.length : each.games,
  );
  if (!played.length) return null;
  return (
    <section class="home-section" aria-label={t("group.standings")}>
      <h2>{t("group.standings")}</h2>
      <div class="records">
        {played.map(([game, each]) => (
          <div key={game} class="record paper">
            {Array.isArray(each) ? <Ranking game={game} rows={each} /> : <Team game={game} record={each} />}
          </div>
        ))}
      </div>
    </section>
  );
}

function Ranking({ game, rows }: { game: string; rows: Shapes["Standing"][] }) {
  return (
    <>
      <h3>{t(`${game}.title`)}</h3>
      <table class="ranking">
        <thead>
          <tr>
            {["player", "games", "wins", "rating"].map((column) => (
              <th key={column} scope="col">
                {t(`group.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, games, wins, rating }, index) => (
            <tr key={index}>
              <th scope="row">
                <span class="seat-name">
                  <Medal place={1 + rows.findIndex((other) => other.rating === rating)} /> <bdi>{name}</bdi>
                </span>
              </th>
              <td>{games}</td>
              <td>{wins}</td>
              <td>{rating}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{t("group.rating.how")}</p>
    </>
  );
}

function Team({ game, record }: { game: string; record: Shapes["TeamRecord"] }) {
  const bars = record.readings.slice(0, READINGS_SHOWN).map(({ reader, teller, tokens, right }) => ({
    label: t("group.reads", { reader: isolated(reader), teller: isolated(teller) }),
    good: right,
    bad: 0,
    of: tokens,
    figure: `${right}/${tokens}`,
  }));
  return (
    <>
      <TallyHead game={game} games={record.games} wins={record.wins} />
      <Bars title={t("group.readings")} bars={bars} />
    </>
  );
}
