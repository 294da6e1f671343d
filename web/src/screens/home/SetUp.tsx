import { useState } from "preact/hooks";
import { answerOf, api, reasonOf, withKey } from "../../connection/api";
import { discardDrafts, useDraft } from "../../shared/drafts";
import { spendPress } from "../../shared/inputGuard";
import { load, save } from "../../shared/storage";
import { usePlayer } from "../../connection/player";
import type { GameInfo, Shapes } from "../../connection/types";
import { gameNamed } from "../registry";
import { language, t } from "../../shared/locales";
import { Dialog } from "../../shared/Dialog";
import type { Choices } from "../game";
import { seatsLink } from "../../connection/link";
import { SeatMark } from "../seats";
import { NameInput, sit } from "../lobby/Join";
import { suggested, type Rung } from "./ladder";
import { LevelChooser } from "./LevelChooser";
import { TableTerms, type Terms } from "./TableTerms";

/** `who` is "here" for a person at this device, or else a seat as the server spells it. */
interface SeatChoice {
  who: string;
  name: string;
}

interface Form extends Terms {
  players: number;
  /** For the most players, so that a smaller count forgets nothing. */
  allSeats: SeatChoice[];
  choices: Choices;
  edition: string;
  hostFirst: boolean;
}

/** The ladder is climbed one against one. */
export type Purpose = "bots" | "friends" | "ladder";

function emptyForm(info: GameInfo, purpose: Purpose, level = "normal"): Form {
  return {
    players: info.players[purpose === "ladder" ? 0 : 1] ?? info.players[0]!,
    allSeats: Array.from({ length: info.players.at(-1)! }, (_, seat) =>
      seat
        ? { who: purpose === "friends" ? "open" : `bot:${level}`, name: "" }
        : { who: "here", name: load("name", "") },
    ),
    choices: {
      options: {},
      deck: info.decks[0],
      language: info.languages.includes(language) ? language : undefined,
    },
    edition: "",
    hostFirst: false,
  };
}

interface Props {
  info: GameInfo;
  purpose: Purpose;
  rungs: Rung[];
  groups: Shapes["GroupName"][];
  /** The one from whose page the form was opened. */
  group?: string;
  onClose: () => void;
}

export function SetUp({ info, purpose, rungs, groups, group: from, onClose }: Props) {
  const { Options, lead, nameOfLevel } = gameNamed(info.name);
  const draftKey = `setup.${info.name}.${from ?? purpose}`;
  const player = usePlayer();
  const [form, setForm] = useDraft(draftKey, {
    ...emptyForm(info, purpose, suggested(rungs)?.level),
    group: from,
  });
  const edit = (changes: Partial<Form>) => setForm((old) => ({ ...old, ...changes }));
  const { players, allSeats, choices, hostFirst } = form;
  const edition = info.editions.includes(form.edition) ? form.edition : "";
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");
  const group = groups.find((each) => each.group === form.group)?.group;
  const terms = { clock: form.clock, group, apart: !!group && form.apart };
  const seating = allSeats
    .slice(0, players)
    .map((choice) => (terms.apart && choice.who === "here" ? { ...choice, who: "open" } : choice));
  const change = (seat: number, choice: Partial<SeatChoice>) =>
    edit({ allSeats: allSeats.map((old, index) => (index === seat ? { ...old, ...choice } : old)) });
  const isBot = ({ who }: SeatChoice) => who.startsWith("bot:");
  const levels = new Set(seating.filter(isBot).map(({ who }) => who.slice("bot:".length)));
  const setLevel = (level: string) =>
    edit({ allSeats: allSeats.map((old) => (isBot(old) ? { ...old, who: `bot:${level}` } : old)) });
  const obstacle = deckObstacle(info, choices, seating);

  const open = async (event: Event) => {
    event.preventDefault();
    spendPress();
    setBusy(true);
    try {
      save("name", seating[0]!.name.trim());
      const options = hostFirst && !terms.apart ? { ...choices.options, first: 0 } : choices.options;
      const link = await openTable(
        info.name,
        seating,
        { lead, ...choices, options },
        edition,
        terms,
        player?.key,
      );
      discardDrafts(draftKey);
      if (terms.apart && from) return onClose();
      // The form stays as it is, and busy, until the table's page has loaded. Back will find it closed.
      history.replaceState(null, "");
      location.assign(link);
    } catch (error) {
      setRefusal(reasonOf(error));
      setBusy(false);
    }
  };

  return (
    <Dialog title={t(`${info.name}.title`)} onClose={onClose}>
      <form class="stack" onSubmit={(event) => void open(event)}>
        <div class="row" role="group" aria-label={t("setup.players")}>
          <strong>{t("setup.players")}</strong>
          {info.players.map((count) => (
            <button
              key={count}
              type="button"
              class={`button count ${count === players ? "primary" : ""}`}
              aria-pressed={count === players}
              onClick={() => edit({ players: count })}
            >
              {count}
            </button>
          ))}
        </div>
        {rungs.length > 0 && levels.size > 0 && (
          <LevelChooser
            rungs={rungs}
            chosen={levels.size === 1 ? [...levels][0] : undefined}
            onChoose={setLevel}
          />
        )}
        {seating.map((choice, seat) => (
          <div key={seat} class="row">
            <SeatMark seat={seat} />
            {(seat > 0 || terms.apart) && (
              <select
                aria-label={t("setup.seat", { number: seat + 1 })}
                value={choice.who}
                disabled={!seat}
                onChange={(event) => change(seat, { who: event.currentTarget.value })}
              >
                <option value="open">{t(group ? "group.member_seat" : "setup.friend")}</option>
                {!terms.apart && <option value="here">{t("setup.here")}</option>}
                {rungs.map(({ level, inReach }) => (
                  <option key={level} value={`bot:${level}`} disabled={!inReach}>
                    {t("setup.bot", { level: t("ladder.option", { level }) })}
                  </option>
                ))}
                {info.levels.map((level) => (
                  <option key={level} value={`bot:${level}`}>
                    {t("setup.bot", { level: nameOfLevel?.(level) ?? t(`level.${level}`) })}
                  </option>
                ))}
                {info.own_bots.map((level) => (
                  <option key={level} value={`bot:${level}`}>
                    {t("setup.bot", { level })}
                  </option>
                ))}
              </select>
            )}
            {choice.who === "here" && (
              <NameInput
                label={seat ? t("setup.name_of", { number: seat + 1 }) : t("your_name")}
                value={choice.name}
                onInput={(name) => change(seat, { name })}
              />
            )}
          </div>
        ))}
        {!terms.apart && (
          <label class="row">
            <input type="checkbox" checked={hostFirst} onChange={() => edit({ hostFirst: !hostFirst })} />
            {t("setup.first")}
          </label>
        )}
        {purpose !== "ladder" && <TableTerms terms={terms} groups={groups} onChange={edit} />}
        {info.editions.length > 0 && (
          <select
            aria-label={t("setup.edition")}
            value={edition}
            onChange={(event) => edit({ edition: event.currentTarget.value })}
          >
            <option value="">{t("setup.edition.standard")}</option>
            {info.editions.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        {Options && (
          <Options
            info={info}
            withBots={seating.some(({ who }) => who.startsWith("bot:"))}
            choices={choices}
            onChange={(choices) => edit({ choices })}
          />
        )}
        {(obstacle || refusal) && (
          <p class="problem" role="alert">
            {obstacle || refusal}
          </p>
        )}
        <button class="button primary setup-start" disabled={busy || !!obstacle}>
          {t(seating.some((choice) => choice.who === "open") ? "setup.invite" : "setup.start")}
        </button>
      </form>
    </Dialog>
  );
}

function deckObstacle(info: GameInfo, { deck }: Choices, seating: SeatChoice[]): string {
  const needed = info.fewest_cards[seating.length] ?? 0;
  if (deck && deck.size < needed)
    return t("setup.small_deck", { players: seating.length, needed, size: deck.size });
  if (deck && !deck.captioned && seating.some(({ who }) => who.startsWith("bot:")))
    return t("setup.no_captions");
  return "";
}

/** Gives the link that opens the new table with this device's seats, or without any, its group's page. */
async function openTable(
  game: string,
  seating: SeatChoice[],
  { options, deck, language, lead }: Choices,
  edition: string,
  { clock, group, apart }: Terms,
  key?: string,
): Promise<string> {
  const seats = seating.map(({ who }) => (who === "here" ? "open" : who));
  const body = {
    game,
    seats,
    options,
    deck: deck?.id,
    language,
    lead,
    edition: edition || null,
    clock,
    group,
  };
  const { table, invite } = await answerOf(
    api.POST("/api/tables", { ...(group && key && withKey(key)), body }),
  );
  if (apart) return `/g/${group}`;
  const tokens = [];
  for (const [index, choice] of seating.filter(({ who }) => who === "here").entries()) {
    const unnamed = index ? t("visitor.numbered", { number: index + 1 }) : t("visitor");
    tokens.push(await sit(table, invite, choice.name.trim() || unnamed, index > 0));
  }
  return seatsLink(table, tokens);
}
