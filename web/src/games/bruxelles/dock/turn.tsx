// What the dock holds on a turn, one's own or another's.
import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import { Answer } from "./Answer";
import { cardName } from "../text/cards";
import { describe } from "../text/describe";
import type { DockProps } from "./Dock";
import { Hand } from "./Hand";
import type { Scene } from "../context";
import type { Prompt } from "../types";

type Turn = Extract<Prompt, { key: "turn" }>;

function advice({ view, pointing, mode }: Scene): string | undefined {
  const { space, site, side, cards = [], unsure } = pointing.picked;
  const card = space && view.grid[space];
  if (unsure === "pass") return t("bruxelles.ask.passing");
  if (pointing.caution) {
    return `${t(`bruxelles.caution.${pointing.caution}`)}${unsure ? ` ${t("bruxelles.ask.anyway")}` : ""}`;
  }
  if (typeof card === "string") return t("bruxelles.ask.side", { card: cardName(card) });
  if (site) {
    const count = view.brussels[site].takes - cards.length;
    return t(cards.length ? "bruxelles.ask.more_visitors" : "bruxelles.ask.visitors", {
      count,
      site: t(`bruxelles.site.${site}.the`),
    });
  }
  if (side) return t("bruxelles.ask.space", { value: side.value });
  if (mode === "lesson") return undefined;
  return t(pointing.onlyPass ? "bruxelles.ask.only_pass" : "bruxelles.ask.turn");
}

export function ownTurn(scene: Scene, prompt: Turn): DockProps {
  const { picked, caution, onlyPass, pass, confirm, cancel } = scene.pointing;
  const begun = Boolean(picked.space ?? picked.site ?? picked.side ?? picked.unsure);
  return {
    headline: t("bruxelles.turn.yours", { name: nameOf(scene.seats, prompt.seat) }),
    detail: advice(scene),
    mine: true,
    caution: Boolean(caution ?? picked.unsure),
    children: <Hand seat={prompt.seat} />,
    buttons: (
      <>
        {!begun && (
          <Answer key="pass" does="pass" target="pass" act={pass} primary={onlyPass}>
            {t("bruxelles.do.pass", { bef: prompt.pass_bef })}
          </Answer>
        )}
        {/* Cancel takes the place of Pass, so that a double click passes nobody. */}
        {begun && (
          <Answer key="cancel" does="cancel" act={{ run: cancel }}>
            {t("bruxelles.do.cancel")}
          </Answer>
        )}
        {picked.unsure && (
          <Answer key="confirm" does="confirm" act={{ run: confirm }} primary>
            {t(picked.unsure === "pass" ? "bruxelles.do.pass_now" : "bruxelles.do.go_ahead")}
          </Answer>
        )}
      </>
    ),
  };
}

/** Whom everyone waits for, and what happened last. */
export function waiting({ seats, seat, log }: Scene, prompt: Prompt): DockProps {
  const last = log.at(-1);
  return {
    headline: t(`bruxelles.waiting.${prompt.key}`, { name: nameOf(seats, prompt.seat) }),
    detail: (last && describe(last, seats)) ?? undefined,
    children: seat !== null && <Hand seat={seat} />,
  };
}
