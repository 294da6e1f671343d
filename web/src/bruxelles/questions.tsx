// What the dock holds for each question that follows from a move: the cards at issue, lifted into reach.
import type { ComponentChildren } from "preact";
import { t } from "../locales";
import { nameOf } from "../table/seats";
import { ActionCard, CardBack } from "./art/ActionCard";
import { cardName } from "./cards";
import type { DockProps } from "./Dock";
import { WholeCard } from "./Hand";
import { Piece, type Act } from "./Piece";
import { cardsAt } from "./pointing";
import type { Scene } from "./scene";
import { cardTip } from "./Tip";
import { SITES, type Player, type Prompt } from "./types";

type Question = Exclude<Prompt, { key: "turn" }>;

const PARK_ACTIONS = {
  creation: <CardBack pile="artworks" />,
  supply: <CardBack pile="materials" />,
  construction: <CardBack pile="houses" />,
  influence: <CardBack pile="nobles" />,
  sale: <ActionCard card="money" small />,
};

function Lifted({ card, act, verb }: { card: string; act?: Act; verb?: string }) {
  const label = verb ? t(`bruxelles.do.${verb}`, { card: cardName(card) }) : cardName(card);
  return (
    <Piece class={`bx-lifted ${verb ? "" : "bx-subject"}`} label={label} tip={cardTip(card)} act={act}>
      <ActionCard card={card} />
    </Piece>
  );
}

function Answer({
  act,
  primary = false,
  children,
}: {
  act: Act;
  primary?: boolean;
  children: ComponentChildren;
}) {
  const run = act && "run" in act ? act.run : undefined;
  return (
    <button class={`button ${primary ? "primary" : ""}`} data-does="answer" disabled={!run} onClick={run}>
      {children}
    </button>
  );
}

/** The cards that everyone watches while another player decides, if there are any. */
export function onShow({ view }: Scene): ComponentChildren {
  const cards = [...(view.taken ? [view.taken] : []), ...view.offer, ...view.shown];
  return cards.length ? cards.map((card, index) => <Lifted key={`${card} ${index}`} card={card} />) : null;
}

function payment(
  { pointing }: Scene,
  prompt: Extract<Prompt, { key: "build" }>,
  player: Player,
): Partial<DockProps> {
  const paid = cardsAt(player.materials, pointing.picked.cards).join(" ");
  const vp = prompt.payments.find(({ cards }) => cards.join(" ") === paid)?.vp;
  const sizes = prompt.payments.map(({ cards }) => cards.length);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const needs = t("bruxelles.ask.build", { count: prompt.materials });
  return {
    detail: `${needs} ${t(least === most ? "bruxelles.ask.pay" : "bruxelles.ask.pay_range", { count: least, most })}`,
    children: (
      <>
        <Lifted card={prompt.card} />
        {player.materials.map((card, index) => (
          <Lifted key={index} card={card} verb="pay" act={pointing.material(index)} />
        ))}
      </>
    ),
    buttons: (
      <Answer primary act={pointing.answer(prompt.seat, `build ${paid}`)}>
        {vp === undefined ? t("bruxelles.do.build") : t("bruxelles.do.build_for", { vp })}
      </Answer>
    ),
  };
}

function contents(scene: Scene, prompt: Question, player: Player): Partial<DockProps> {
  const { view, pointing } = scene;
  const answer = (move: string) => pointing.answer(prompt.seat, move);
  const lift = (cards: string[], why?: string) =>
    [...new Set(cards)].map((card) => (
      <Lifted
        key={card}
        card={card}
        verb={prompt.key}
        act={answer(`${prompt.key} ${card}`) ?? (why ? { why } : undefined)}
      />
    ));
  const liftArchitects = (cards: string[]) =>
    cards.map((card, index) => (
      <WholeCard
        key={index}
        seat={prompt.seat}
        card={card}
        label={t(`bruxelles.do.${prompt.key}`, { card })}
        act={answer(`${prompt.key} ${card}`)}
      />
    ));

  switch (prompt.key) {
    case "build":
      return payment(scene, prompt, player);
    case "sell":
      return { children: lift(player.artworks) };
    case "exhibit":
      return { children: lift(player.artworks, t("bruxelles.why.shown")) };
    case "keep":
      return {
        children: view.offer.map((card, index) => (
          <Lifted key={index} card={card} verb="keep" act={answer(`keep ${card}`)} />
        )),
      };
    case "free":
      return { children: liftArchitects(player.prison) };
    case "jail": {
      const visits = SITES.flatMap((site) => view.brussels[site].visits);
      return {
        children: liftArchitects(
          visits.flatMap(({ seat, cards }) => (seat === prompt.seat ? cards : [])).sort(),
        ),
      };
    }
    case "hire":
      return {
        children: <Lifted card={prompt.card} />,
        buttons: (
          <>
            <Answer primary act={answer("hire")}>
              {t("bruxelles.do.hire")}
            </Answer>
            <Answer act={answer("dismiss")}>{t("bruxelles.do.dismiss")}</Answer>
          </>
        ),
      };
    case "use":
      return {
        children: lift(player.nobles, t("bruxelles.why.tapped")),
        buttons: <Answer act={answer("done")}>{t("bruxelles.do.done")}</Answer>,
      };
    case "choose":
      return {
        children: Object.entries(PARK_ACTIONS).map(([action, face]) => {
          const title = t(`bruxelles.action.${action}`);
          const barred = prompt.barred[action];
          const act = barred ? { why: t(`bruxelles.barred.${barred}`) } : answer(`choose ${action}`);
          return (
            <Piece
              key={action}
              class="bx-lifted"
              label={title}
              tip={{ title, text: t(`bruxelles.text.${action}`) }}
              act={act}
            >
              {face}
              <span class="bx-caption">{t(`bruxelles.action.${action}.short`)}</span>
            </Piece>
          );
        }),
        buttons: <Answer act={answer("skip")}>{t("bruxelles.do.skip")}</Answer>,
      };
  }
}

export function question(scene: Scene, prompt: Question, player: Player): DockProps {
  const card = "card" in prompt ? cardName(prompt.card) : "";
  const rest = contents(scene, prompt, player);
  return {
    headline: t(`bruxelles.question.${prompt.key}`, { name: nameOf(scene.seats, prompt.seat), card }),
    mine: true,
    ...rest,
    detail: rest.detail ?? t(`bruxelles.ask.${prompt.key}`, "left" in prompt ? { count: prompt.left } : {}),
  };
}
