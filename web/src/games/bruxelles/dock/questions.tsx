// What the dock holds for each question that follows from a move: the cards at issue, lifted into reach.
import type { ComponentChildren } from "preact";
import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import { Answer } from "./Answer";
import { ActionCard, CardBack } from "../art/ActionCard";
import { cardName, typeOf } from "../text/cards";
import type { DockProps } from "./Dock";
import { WholeCard } from "./Hand";
import type { Act } from "../input/pointing";
import { Piece } from "../pieces/Piece";
import { cardsAt } from "../input/pointing";
import type { Scene } from "../context";
import { cardTip } from "../pieces/Tooltip";
import { SITES, type Player, type Prompt } from "../types";

type Question = Exclude<Prompt, { key: "turn" }>;

const PARK_ACTIONS = {
  creation: <CardBack pile="artworks" />,
  supply: <CardBack pile="materials" />,
  construction: <CardBack pile="houses" />,
  influence: <CardBack pile="nobles" />,
  sale: <ActionCard card="money" small />,
};

function Lifted({ card, act, verb, target }: { card: string; act?: Act; verb?: string; target?: string }) {
  const label = verb ? t(`bruxelles.do.${verb}`, { card: cardName(card) }) : cardName(card);
  return (
    <Piece
      class={`bx-lifted ${verb ? "" : "bx-subject"}`}
      label={label}
      tip={cardTip(card)}
      act={act}
      target={target}
    >
      <ActionCard card={card} />
    </Piece>
  );
}

/** The cards that everyone watches while another player decides, if there are any. */
export function onShow({ view }: Scene): ComponentChildren {
  const cards = [...(view.taken ? [view.taken] : []), ...view.offer, ...view.shown];
  return cards.length ? cards.map((card, index) => <Lifted key={`${card} ${index}`} card={card} />) : null;
}

/** A Noble's picture does not tell his power. */
function powersOf(cards: string[]): DockProps["notes"] {
  return [...new Set(cards)]
    .filter((card) => typeOf(card) === "nobles")
    .map((card) => ({ name: cardName(card, "short"), text: t(`bruxelles.power.${card}`) }));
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
  const excess = (pointing.picked.cards?.length ?? 0) - most;
  const wanted = t(least === most ? "bruxelles.ask.pay" : "bruxelles.ask.pay_range", { count: least, most });
  const detail = `${needs} ${excess > 0 ? t("bruxelles.ask.put_back", { count: excess }) : wanted}`;
  return {
    detail,
    caution: excess > 0,
    children: (
      <>
        <Lifted card={prompt.card} />
        {player.materials.map((card, index) => (
          <Lifted
            key={index}
            card={card}
            verb="pay"
            act={pointing.material(index)}
            target={`material ${index}`}
          />
        ))}
      </>
    ),
    buttons: (
      <Answer
        primary
        target="build"
        act={vp === undefined ? { why: detail } : pointing.answer(prompt.seat, `build ${paid}`)}
      >
        {vp === undefined ? t("bruxelles.do.build") : t("bruxelles.do.build_for", { vp })}
      </Answer>
    ),
  };
}

function contents(scene: Scene, prompt: Question, player: Player): Partial<DockProps> {
  const { view, pointing } = scene;
  const answer = (move: string) => pointing.answer(prompt.seat, move);
  const button = (move: string) => ({ act: answer(move), target: move });
  // Of two cards that are the same, only the first is marked.
  const targetAt = (cards: string[], index: number) =>
    cards.indexOf(cards[index] ?? "") === index ? `${prompt.key} ${cards[index]}` : undefined;
  const lift = (cards: string[], spent: string[] = [], why?: string) =>
    [...new Set(cards)].map((card) => (
      <Lifted
        key={card}
        card={card}
        verb={prompt.key}
        target={`${prompt.key} ${card}`}
        act={answer(`${prompt.key} ${card}`) ?? (why && spent.includes(card) ? { why } : undefined)}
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
        target={targetAt(cards, index)}
      />
    ));

  switch (prompt.key) {
    case "build":
      return payment(scene, prompt, player);
    case "sell":
      return { children: lift(player.artworks) };
    case "exhibit":
      return { children: lift(player.artworks, view.shown, t("bruxelles.why.shown")) };
    case "keep":
      return {
        notes: powersOf(view.offer),
        children: view.offer.map((card, index) => (
          <Lifted
            key={index}
            card={card}
            verb="keep"
            act={answer(`keep ${card}`)}
            target={targetAt(view.offer, index)}
          />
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
        notes: powersOf([prompt.card]),
        children: <Lifted card={prompt.card} />,
        buttons: (
          <>
            <Answer primary {...button("hire")}>
              {t("bruxelles.do.hire")}
            </Answer>
            <Answer {...button("dismiss")}>{t("bruxelles.do.dismiss")}</Answer>
          </>
        ),
      };
    case "use":
      return {
        notes: powersOf(player.nobles.filter((noble) => !player.tapped.includes(noble))),
        children: lift(player.nobles, player.tapped, t("bruxelles.why.tapped")),
        buttons: <Answer {...button("done")}>{t("bruxelles.do.done")}</Answer>,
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
              target={`choose ${action}`}
            >
              {face}
              <span class="bx-caption">{t(`bruxelles.action.${action}.short`)}</span>
            </Piece>
          );
        }),
        buttons: <Answer {...button("skip")}>{t("bruxelles.do.skip")}</Answer>,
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
