import type { ComponentChildren } from "preact";
import type { Shapes } from "../../connection/types";
import { t } from "../../shared/locales";
import "./history.css";

type Tally = Pick<Shapes["GameRecord"], "games" | "wins">;

/** A game's name beside a ring, of which the wins are filled. */
export function TallyHead({
  game,
  games,
  wins,
  children,
}: Tally & { game: string; children?: ComponentChildren }) {
  return (
    <header class="tally">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="16" />
        <circle cx="20" cy="20" r="16" pathLength={games} stroke-dasharray={`${wins} ${games}`} />
        <text x="20" y="25">
          {wins}
        </text>
      </svg>
      <div>
        <h3>{t(`${game}.title`)}</h3>
        <p>
          {t("history.wins", { count: wins })} {t("history.of_games", { count: games })}
        </p>
      </div>
      {children}
    </header>
  );
}

export interface Bar {
  label: ComponentChildren;
  good: number;
  bad: number;
  of: number;
  figure: string;
}

export function Bars({ title, bars }: { title: string; bars: Bar[] }) {
  if (!bars.length) return null;
  return (
    <table class="bars">
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ label, good, bad, of, figure }, index) => (
          <tr key={index}>
            <th scope="row">
              <bdi>{label}</bdi>
            </th>
            <td>
              <span class="bar" style={{ "--good": good / of, "--bad": bad / of }} />
            </td>
            <td>{figure}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
