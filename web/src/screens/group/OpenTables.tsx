import { useState } from "preact/hooks";
import { answerOf, api, attempt, reasonOf, useAnswer } from "../../connection/api";
import { takeSeat } from "../../connection/joining";
import { seatsLink } from "../../connection/link";
import { Confirm, type Question } from "../../shared/Confirm";
import { useHistoryState } from "../../shared/history";
import { spendPress } from "../../shared/inputGuard";
import { t } from "../../shared/locales";
import { notify } from "../../shared/notices";
import { rungsOf } from "../home/ladder";
import { SetUp } from "../home/SetUp";
import { awaitsYou, byUrgency, isOver, TableTile } from "../home/TableTile";
import { inGroup, type GroupProps } from "./calls";

const listGames = () => api.GET("/api/games");

export function OpenTables({ group, player, organiser, refresh }: GroupProps) {
  const [games] = useAnswer(listGames);
  const { state, replace } = useHistoryState<{ opening: string | null }>({ opening: null });
  const [question, setQuestion] = useState<Question | null>(null);
  const opening = games?.find(({ name }) => name === state.opening);
  const tables = group.tables.filter((table) => !isOver(table));
  const sit = async (table: string) => {
    spendPress();
    try {
      const { token } = await answerOf(takeSeat(table, { name: player.name, guest: false }));
      location.assign(seatsLink(table, [token]));
    } catch (error) {
      notify(reasonOf(error));
      refresh();
    }
  };
  const close = (table: string): Question => ({
    verb: t("group.close"),
    words: t("group.close.sure"),
    run: () =>
      attempt(
        api.DELETE("/api/groups/{group}/tables/{table}", inGroup(group.group, player.key, { table })),
      ).then(refresh),
  });
  return (
    <section class="home-section" aria-label={t("group.tables")}>
      <h2>{t("group.tables")}</h2>
      {tables.length ? (
        <ul class="tiles">
          {tables
            .sort((a, b) => +awaitsYou(b) - +awaitsYou(a) || +b.can_sit - +a.can_sit || byUrgency(a, b))
            .map((table) => (
              <TableTile key={table.table} table={table}>
                <div class="row">
                  {table.can_sit && (
                    <button class="button primary" onClick={() => void sit(table.table)}>
                      {t("lobby.join")}
                    </button>
                  )}
                  {organiser && table.status === "waiting" && (
                    <button class="button quiet" onClick={() => setQuestion(close(table.table))}>
                      {t("group.close")}
                    </button>
                  )}
                </div>
              </TableTile>
            ))}
        </ul>
      ) : (
        <p>{t("group.tables.none")}</p>
      )}
      <div class="row">
        {games?.map(({ name }) => (
          <button key={name} class="button" onClick={() => replace({ opening: name })}>
            {t("group.open", { game: t(`${name}.title`) })}
          </button>
        ))}
      </div>
      {opening && (
        <SetUp
          info={opening}
          purpose="friends"
          rungs={rungsOf(opening, [])}
          groups={[group]}
          group={group.group}
          onClose={() => (replace({ opening: null }), refresh())}
        />
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </section>
  );
}
