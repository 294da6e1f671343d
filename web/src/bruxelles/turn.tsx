// What the dock holds on a turn, one's own or another's.
import { t } from "../locales";
import { nameOf } from "../table/seats";
import { cardName } from "./cards";
import { describe } from "./describe";
import type { DockProps } from "./Dock";
import { Hand } from "./Hand";
import type { Scene } from "./scene";
import type { Prompt } from "./types";

type Turn = Extract<Prompt, { key: "turn" }>;

function advice({ view, pointing }: Scene, prompt: Turn, stuck: boolean): string {
  const { space, site, side, cards = [], passing } = pointing.picked;
  const caution = prompt.cautions[space ?? site ?? ""];
  const card = space && view.grid[space];
  if (passing) return t("bruxelles.ask.passing");
  if (caution) return `${t(`bruxelles.caution.${caution}`)}${side ? ` ${t("bruxelles.ask.anyway")}` : ""}`;
  if (typeof card === "string") return t("bruxelles.ask.side", { card: cardName(card) });
  if (site) {
    const count = view.brussels[site].takes - cards.length;
    return t(cards.length ? "bruxelles.ask.more_visitors" : "bruxelles.ask.visitors", {
      count,
      site: t(`bruxelles.site.${site}.the`),
    });
  }
  if (side) return t("bruxelles.ask.space", { value: side.value });
  return t(stuck ? "bruxelles.ask.only_pass" : "bruxelles.ask.turn");
}

export function ownTurn(scene: Scene, prompt: Turn, legal: string[]): DockProps {
  const { picked, pass, cancel } = scene.pointing;
  const stuck = legal.length === 1;
  const begun = Boolean(picked.space ?? picked.site ?? picked.side);
  return {
    headline: t("bruxelles.turn.yours", { name: nameOf(scene.seats, prompt.seat) }),
    detail: advice(scene, prompt, stuck),
    mine: true,
    caution: (picked.space ?? picked.site ?? "") in prompt.cautions,
    children: <Hand seat={prompt.seat} />,
    buttons: (
      <>
        {!begun && (
          <button
            key="pass"
            class={`button ${stuck || picked.passing ? "primary" : ""}`}
            data-does="pass"
            disabled={!legal.length}
            onClick={pass}
          >
            {t(picked.passing ? "bruxelles.do.pass_now" : "bruxelles.do.pass", { bef: prompt.pass_bef })}
          </button>
        )}
        {(begun || picked.passing) && (
          <button key="cancel" class="button" data-does="cancel" onClick={cancel}>
            {t("bruxelles.do.cancel")}
          </button>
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
