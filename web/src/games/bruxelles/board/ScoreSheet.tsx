import { t } from "../../../shared/locales";
import { SeatName } from "../../../screens/seats";
import { Icon, type GlyphName } from "../art/Glyph";
import { signed } from "../coach/words";
import { useScene } from "../context";
import type { Line, Score } from "../types";

/** What was scored during the four rounds, by its name in a player's `sheet`. */
const IN_PLAY = { building: "materials", exhibitions: "artworks", arms: "prestige" } as const;
const AT_THE_END = {
  score_nobles: "nobles",
  score_houses: "houses",
  score_materials: "materials",
  score_expo: "expo",
} as const;

function isScore(line: Line): line is Score {
  return line.key.startsWith("score_");
}

function rowOf(line: Line | null): string | undefined {
  return line?.key === "score_bonuses" ? line.column : line?.key;
}

function figure(vp: number | undefined): string {
  return vp === undefined ? "·" : signed(vp);
}

function Heading({ sign, text }: { sign: GlyphName; text: string }) {
  return (
    <th scope="row">
      <span>
        <Icon sign={sign} />
        {text}
      </span>
    </th>
  );
}

/** It fills in row by row, as the log is shown. */
export function ScoreSheet() {
  const { board, view, seats, log, counted } = useScene();
  const scores = log.filter(isScore);
  const last = log.at(-1);
  const winners = last?.key === "end" ? last.winners : [];
  const rows = [
    ...Object.entries(AT_THE_END).map(([row, sign]) => ({ row, sign, text: t(`bruxelles.sheet.${row}`) })),
    ...Object.entries(board.bonuses).map(([column, bonus]) => {
      const half = view.bottom_halves[bonus];
      const text = t("bruxelles.sheet.bonus", {
        column: column.toUpperCase(),
        half: t(`bruxelles.half.${half}.for`),
      });
      return { row: column, sign: half === "money" ? ("bef" as const) : half, text };
    }),
  ];
  const won = (seat: number) => (winners.includes(seat) ? "bx-winner" : undefined);

  return (
    <section class={`bx-sheet paper ${winners.length ? "bx-final" : ""}`}>
      <table>
        <caption>
          {t("bruxelles.sheet")}
          {/* For a screen on which the columns are too narrow for names. */}
          <span class="bx-sheet-names" aria-hidden="true">
            {board.players.map((_, seat) => (
              <SeatName key={seat} seats={seats} seat={seat} />
            ))}
          </span>
        </caption>
        <thead>
          <tr>
            <td />
            {board.players.map((_, seat) => (
              <th key={seat} scope="col" class={won(seat)}>
                <SeatName seats={seats} seat={seat} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(IN_PLAY).map(([source, sign]) => (
            <tr key={source}>
              <Heading sign={sign} text={t(`bruxelles.sheet.${source}`)} />
              {view.players.map(({ sheet }, seat) => (
                <td key={seat} class={won(seat)}>
                  {figure(sheet[source])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tbody>
          {rows.map(({ row, sign, text }) => (
            <tr key={row} class={rowOf(counted) === row ? "bx-counted" : undefined}>
              <Heading sign={sign} text={text} />
              {board.players.map((_, seat) => {
                const score = scores.find((line) => line.seat === seat && rowOf(line) === row);
                return (
                  <td key={seat} class={won(seat)}>
                    {figure(score?.vp)}
                    {score?.key === "score_houses" && <small>{`${score.count}×${score.each}`}</small>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <Heading sign="vp" text={t("bruxelles.sheet.total")} />
            {board.players.map(({ vp }, seat) => (
              <td key={seat} class={won(seat)}>
                {figure(vp)}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
