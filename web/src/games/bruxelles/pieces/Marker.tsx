import { t } from "../../../shared/locales";
import { percent } from "../coach/words";
import { useScene } from "../context";

/** The number of a hint or the arrow of a suggested move, if `target` has one. It lies on its parent. */
export function Marker({ target }: { target?: string }) {
  const mark = useScene().marks[target ?? ""];
  if (!mark) return null;
  const { rank, chance, faint, played } = mark;
  const tag = played && <span class="bx-played-tag">{t("bruxelles.played")}</span>;
  if (played === "instead") return <span class="bx-played"> {tag}</span>;
  const spoken =
    rank && chance !== undefined
      ? t("bruxelles.hint.mark", { rank, chance: percent(chance) })
      : t("bruxelles.suggested");
  return (
    <span class={`bx-mark ${faint ? "bx-faint" : ""}`}>
      <span class="unseen"> {spoken}</span>
      {rank ? (
        <span class="bx-odds" aria-hidden="true">
          <b>{rank}</b>
          {chance !== undefined && <span>{percent(chance)}</span>}
        </span>
      ) : (
        <svg class="bx-arrow" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 1.5h8V11h6L12 22.5 2 11h6z" />
        </svg>
      )}
      {tag}
    </span>
  );
}
