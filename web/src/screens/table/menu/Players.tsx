import { api, atTable, attempt } from "../../../connection/api";
import { usePlayer } from "../../../connection/player";
import { dropToken, forgetToken } from "../../../connection/tokens";
import type { State } from "../../../connection/types";
import type { HeldPlace } from "../../../connection/useTable";
import { save } from "../../../shared/storage";
import { t } from "../../../shared/locales";
import { signOutQuestion } from "../../player/signOut";
import { awaitedAt } from "../../registry";
import { nameOf, SeatName } from "../../seats";
import type { Question } from "../../../shared/Confirm";

interface Props {
  state: State;
  places: HeldPlace[];
  /** The host's token, if this device holds it. */
  host: string | null;
  /** The token of the player's own seat. */
  own?: string | null;
  /** What giving up costs in a group's standings, as a sentence to add. */
  cost: string;
  ask: (question: Question) => void;
}

/** Who sits where, and what this device may do about it. */
export function Players({ state, places, host, own, cost, ask }: Props) {
  const { table, seats } = state;
  const player = usePlayer();
  const underWay = !!state.view && !state.result && !table.abandoned;
  const inPerson = places.find(({ seat }) => seat !== null && seats[seat]?.kind === "person")?.token;

  function forget(token: string): void {
    forgetToken(token);
    if (places.length > 1) return location.reload();
    save("name", null);
    location.replace("/");
  }

  function actionsAt(number: number): [label: string, run: () => unknown][] {
    const { kind, online } = seats[number]!;
    const gone = !online || table.warnings.some(({ seat }) => seat === number);
    const name = nameOf(seats, number);
    const token = places.find(({ seat }) => seat === number)?.token;
    const sure = (key: string, run: Question["run"], more = ""): [string, () => void] => [
      t(key),
      () => ask({ verb: t(key), words: t(`${key}.sure`, { name }) + more, run }),
    ];
    const actions: ReturnType<typeof actionsAt> = [];
    if (token) {
      const leave = async () => {
        if (!(await attempt(api.POST("/api/tables/{table}/leave", atTable(table.id, token))))) return;
        dropToken(table.id, token);
        if (places.length === 1) location.assign("/");
      };
      if (underWay && kind === "bot")
        actions.push([
          t("menu.resume"),
          () => attempt(api.POST("/api/tables/{table}/resume", atTable(table.id, token))),
        ]);
      else if (underWay && table.bots_can_play)
        actions.push([
          t("menu.stand_in"),
          () => attempt(api.POST("/api/tables/{table}/stand-in", atTable(table.id, token))),
        ]);
      if (underWay || !state.view) actions.push(sure("menu.leave", leave, cost));
      // The player's key would open the seat again.
      if (player && token === own) actions.push([t("player.sign_out"), () => ask(signOutQuestion(player))]);
      else actions.push(sure("menu.forget", () => forget(token)));
    } else if (table.unhurried.includes(number) && (state.view || !host)) {
      return [];
    } else if (!gone) {
      const asker = number === table.host ? inPerson : host;
      if (asker && kind === "person" && awaitedAt(state).includes(number))
        actions.push([
          t("menu.warn"),
          () =>
            attempt(
              api.POST("/api/tables/{table}/warn", { ...atTable(table.id, asker), body: { seat: number } }),
            ),
        ]);
    } else if (host && (underWay || (!state.view && kind === "person"))) {
      const refill = (by: "bot" | "link") => () =>
        attempt(
          api.POST("/api/tables/{table}/refill", { ...atTable(table.id, host), body: { seat: number, by } }),
        );
      if (underWay && kind !== "bot" && table.bots_can_play) actions.push(sure("menu.to_bot", refill("bot")));
      if (kind !== "open") actions.push(sure("menu.to_link", refill("link")));
    } else if (inPerson && number === table.host) {
      actions.push([
        t("menu.become_host"),
        () => attempt(api.POST("/api/tables/{table}/host", atTable(table.id, inPerson))),
      ]);
    }
    return actions;
  }

  return (
    <section>
      <h3>{t("setup.players")}</h3>
      <ul class="players">
        {seats.map((seat, number) => (
          <li key={number}>
            <SeatName seats={seats} seat={number} />
            <span class="hint">
              {[seat.online && t("seat.here"), number === table.host && t("lobby.host")]
                .filter(Boolean)
                .join(", ")}
            </span>
            <span class="row">
              {actionsAt(number).map(([label, run], index) => (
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
