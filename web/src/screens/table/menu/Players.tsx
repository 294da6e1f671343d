import { act } from "../../../connection/api";
import { dropToken } from "../../../shared/storage";
import type { State } from "../../../connection/types";
import type { HeldPlace } from "../../../connection/useTable";
import { t } from "../../../shared/locales";
import { nameOf, SeatName } from "../../seats";
import type { Question } from "../../../shared/Confirm";

interface Props {
  state: State;
  places: HeldPlace[];
  /** The host's token, if this device holds it. */
  host: string | null;
  ask: (question: Question) => void;
}

/** Who sits where, and what this device may do about it. */
export function Company({ state, places, host, ask }: Props) {
  const { table, seats } = state;
  const underWay = !!state.view && !state.result && !table.abandoned;
  const inPerson = places.find(({ seat }) => seat !== null && seats[seat]?.kind === "person")?.token;

  function deedsAt(number: number): [label: string, run: () => unknown][] {
    const { kind, online } = seats[number]!;
    const name = nameOf(seats, number);
    const token = places.find(({ seat }) => seat === number)?.token;
    const sure = (key: string, run: Question["run"]): [string, () => void] => [
      t(key),
      () => ask({ verb: t(key), words: t(`${key}.sure`, { name }), run }),
    ];
    const deeds: ReturnType<typeof deedsAt> = [];
    if (token) {
      const leave = async () => {
        if ((await act(table.id, "leave", token)) === undefined) return;
        dropToken(table.id, token);
        if (places.length === 1) location.assign("/");
      };
      if (underWay && kind === "bot") deeds.push([t("menu.resume"), () => act(table.id, "resume", token)]);
      else if (underWay && table.bots_can_play)
        deeds.push([t("menu.stand_in"), () => act(table.id, "stand-in", token)]);
      if (underWay || !state.view) deeds.push(sure("menu.leave", leave));
    } else if (!online && host && (underWay || (!state.view && kind === "person"))) {
      const refill = (by: string) => () => act(table.id, "refill", host, { seat: number, by });
      if (underWay && kind !== "bot" && table.bots_can_play) deeds.push(sure("menu.to_bot", refill("bot")));
      if (kind !== "open") deeds.push(sure("menu.to_link", refill("link")));
    } else if (!online && inPerson && number === table.host) {
      deeds.push([t("menu.become_host"), () => act(table.id, "host", inPerson)]);
    }
    return deeds;
  }

  return (
    <section>
      <h3>{t("setup.players")}</h3>
      <ul class="company">
        {seats.map((seat, number) => (
          <li key={number}>
            <SeatName seats={seats} seat={number} />
            <span class="hint">
              {[seat.online && t("seat.here"), number === table.host && t("lobby.host")]
                .filter(Boolean)
                .join(", ")}
            </span>
            <span class="row">
              {deedsAt(number).map(([label, run], index) => (
                <button key={index} class="button" onClick={() => void run()}>
                  {label}
                </button>
              ))}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
