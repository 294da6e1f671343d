import { useState } from "preact/hooks";
import { answerOf, api, reasonOf, useAnswer } from "../../connection/api";
import { takeSeat } from "../../connection/joining";
import { seatsLink } from "../../connection/link";
import type { GameInfo, Seat } from "../../connection/types";
import { Dialog } from "../../shared/Dialog";
import { spendPress } from "../../shared/inputGuard";
import { t } from "../../shared/locales";
import { load, save } from "../../shared/storage";
import type { GameRecord } from "../game";
import { NameInput } from "../lobby/Join";
import { SeatName } from "../seats";

const listGames = () => api.GET("/api/games");
/** A person at this device. Every other choice is a seat as the server spells it. */
const HERE = "here";
const USUAL_RIVAL = "bot:normal";

interface Props {
  record: GameRecord;
  at: number;
  seats: Seat[];
  /** The one that is offered first. */
  seat: number;
  onClose: () => void;
}

/** Opens a new table at a position of a record. */
export function PlayFromHere({ record, at, seats, seat: first, onClose }: Props) {
  const [games] = useAnswer(listGames);
  const info = games?.find(({ name }) => name === record.game);
  const [own, setOwn] = useState(first);
  const [others, setOthers] = useState(() => seats.map(() => USUAL_RIVAL));
  const [name, setName] = useState(() => load("name", ""));
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");
  const seating = others.map((who, seat) => (seat === own ? HERE : who));

  const open = async (event: Event) => {
    event.preventDefault();
    spendPress();
    setBusy(true);
    try {
      save("name", name.trim());
      const names = seats.map((seat, number) => (number === own ? name.trim() : seat.name) || t("visitor"));
      const link = await openTable(record, at, seating, names, own);
      onClose();
      location.assign(link);
    } catch (error) {
      setRefusal(reasonOf(error));
      setBusy(false);
    }
  };

  return (
    <Dialog title={t("from_here")} onClose={onClose}>
      <form class="stack from-here" onSubmit={(event) => void open(event)}>
        <p>{t("from_here.about")}</p>
        {seating.map((who, seat) => (
          <div key={seat} class="row">
            <label class="row">
              <input type="radio" name="own" checked={seat === own} onChange={() => setOwn(seat)} />
              <SeatName seats={seats} seat={seat} />
            </label>
            {seat === own ? (
              <NameInput label={t("your_name")} value={name} onInput={setName} />
            ) : (
              <select
                aria-label={t("setup.seat", { number: seat + 1 })}
                value={who}
                onChange={({ currentTarget: { value } }) =>
                  setOthers(others.map((old, number) => (number === seat ? value : old)))
                }
              >
                <option value="open">{t("setup.friend")}</option>
                <option value={HERE}>{t("setup.here")}</option>
                {levelsOf(info).map(([level, words]) => (
                  <option key={level} value={`bot:${level}`} disabled={info?.out_of_reach.includes(level)}>
                    {t("setup.bot", { level: words })}
                  </option>
                ))}
              </select>
            )}
          </div>
        ))}
        {refusal && (
          <p class="problem" role="alert">
            {refusal}
          </p>
        )}
        <button class="button primary" disabled={busy}>
          {t(seating.includes("open") ? "setup.invite" : "setup.start")}
        </button>
      </form>
    </Dialog>
  );
}

function levelsOf(info: GameInfo | undefined): [level: string, words: string][] {
  const { ladder = [], levels = ["normal"], own_bots = [] } = info ?? {};
  return [
    ...ladder.map((level): [string, string] => [level, t("ladder.option", { level })]),
    ...levels.map((level): [string, string] => [level, t(`level.${level}`)]),
    ...own_bots.map((level): [string, string] => [level, level]),
  ];
}

/** Gives the link that opens the new table with this device's seats. The first to sit is the host. */
async function openTable(record: GameRecord, at: number, seating: string[], names: string[], host: number) {
  const { format, game, players, options, edition, moves } = record;
  const start = { record: { format, game, players, options, edition, moves: moves.slice(0, at) }, at };
  const seats = seating.map((who) => (who === HERE ? "open" : who));
  const { table, invite } = await answerOf(api.POST("/api/tables", { body: { game, seats, start } }));
  const guests = seating.flatMap((who, seat) => (who === HERE && seat !== host ? [seat] : []));
  const tokens = [];
  for (const seat of [host, ...guests]) {
    const name = [...(names[seat] ?? "")].slice(0, 40).join("");
    tokens.push((await answerOf(takeSeat(table, { invite, name, seat, guest: seat !== host }))).token);
  }
  return seatsLink(table, tokens);
}
