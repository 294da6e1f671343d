import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../shared/locales";
import type { Hints } from "./hints";
import { moveInWords, percent, reasonsInWords } from "./words";

export function HintButton({ hints }: { hints: Hints }) {
  return (
    <button
      class={`button bx-hint-button ${hints.thinking ? "bx-thinking" : ""}`}
      data-does="hint"
      aria-expanded={hints.advice.length > 0}
      onClick={hints.toggle}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 20.5h4" />
      </svg>
      <span>{t(hints.thinking ? "bruxelles.hint.thinking" : "bruxelles.hint")}</span>
    </button>
  );
}

/** The reasons behind the numbered marks on the table. A narrow screen shows one at a time. */
export function HintPanel({ hints }: { hints: Hints }) {
  const best = useRef<HTMLButtonElement>(null);
  // They come a second after the click, so a screen reader has to be taken there.
  useEffect(() => {
    if (document.activeElement?.matches("[data-does=hint]")) best.current?.focus({ preventScroll: true });
  }, []);
  const words = hints.advice.map(({ move, card, reasons }) => (
    <>
      <strong>{moveInWords(move, card)}.</strong> {reasonsInWords(reasons)}
    </>
  ));
  return (
    <section class="bx-hints paper" aria-label={t("bruxelles.hint.title")}>
      <p class="bx-hints-title" aria-hidden="true">
        {t("bruxelles.hint.title")}
      </p>
      {hints.advice.map(({ move, chance }, index) => (
        <button
          key={move}
          ref={index ? undefined : best}
          class="bx-advice"
          aria-pressed={index === hints.selected}
          onClick={() => hints.select(index)}
        >
          <span class="unseen">{t("bruxelles.hint.mark", { rank: index + 1, chance: percent(chance) })}</span>
          <span class="bx-odds" aria-hidden="true">
            <b>{index + 1}</b>
            <span>{percent(chance)}</span>
          </span>
          <span class="bx-advice-words">{words[index]}</span>
        </button>
      ))}
      <p class="bx-advice-words" aria-hidden="true">
        {words[hints.selected]}
      </p>
      <button class="bx-hints-close" aria-label={t("bruxelles.hint.close")} onClick={hints.toggle}>
        ×
      </button>
    </section>
  );
}
