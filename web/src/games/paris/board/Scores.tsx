import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import type { View } from "../types";

interface Props {
  seats: Seat[];
  view: View;
  /** The seats of this device. Its tokens are placed in one name, whoever's finger it is. */
  held: (number | null)[];
}

/** How well each player guessed, and how well each was understood. */
export function Scores({ seats, view: { scores }, held }: Props) {
  const sharing = held.length > 1 ? scores.filter((_, seat) => held.includes(seat)) : [];
  const sum = (key: "placed" | "right") => sharing.reduce((total, score) => total + score[key], 0);
  const outOf = (part: number, whole: number, key = "paris.score.of") =>
    whole ? t(key, { part, whole }) : "–";
  return (
    <table class="pa-scores">
      <thead>
        <tr>
          <th scope="col">{t("paris.score.player")}</th>
          <th scope="col">{t("paris.score.right")}</th>
          <th scope="col">{t("paris.score.followed")}</th>
        </tr>
      </thead>
      <tbody>
        {scores.map((score, seat) => (
          <tr key={seat} class={held.includes(seat) ? "own" : ""}>
            <th scope="row">
              <bdi>{seats[seat]?.name}</bdi>
            </th>
            <td>
              {sharing.includes(score)
                ? outOf(sum("right"), sum("placed"), "paris.score.together")
                : outOf(score.right, score.placed)}
            </td>
            <td>{outOf(score.followed, score.told)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
