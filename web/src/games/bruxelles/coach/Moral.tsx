import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import type { Finding, GameLesson } from "../types";
import { moveInWords, reasonsInWords } from "./words";

function findingInWords(finding: Finding, seats: Seat[]): string {
  const values = Object.fromEntries(Object.entries(finding).filter(([, value]) => typeof value === "number"));
  return t(`study.finding.${finding.key}`, {
    ...values,
    ...("rival" in finding && { rival: nameOf(seats, finding.rival) }),
    ...("source" in finding && { source: t(`study.source.${finding.source}.on`) }),
    ...("pile" in finding && { pile: t(`study.pile.${finding.pile}`) }),
  });
}

/** What one seat can take from the game, and its best move. */
export function Moral({ lesson: { findings, best }, seats }: { lesson: GameLesson; seats: Seat[] }) {
  return (
    <>
      <ul class="bx-findings">
        {findings.map((finding) => (
          <li key={finding.key}>{findingInWords(finding, seats)}</li>
        ))}
      </ul>
      {best && (
        <section class="bx-judged">
          <h3>{t("study.best", { round: best.round })}</h3>
          <p>
            <strong>{moveInWords(best.played.move, best.played.card)}.</strong>{" "}
            {reasonsInWords(best.played.reasons)}
          </p>
          {best.vp >= 1 && <p class="bx-outlook">{t("study.best.by", { vp: Math.round(best.vp) })}</p>}
        </section>
      )}
    </>
  );
}
