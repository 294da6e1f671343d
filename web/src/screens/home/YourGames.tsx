import { useState } from "preact/hooks";
import { canNotify, mayNotify, onAppleHomeScreen } from "../../connection/push";
import { t } from "../../shared/locales";
import { Notifications } from "../player/Notifications";
import type { OwnGames } from "./ownGames";
import { awaitsYou, TableTile } from "./TableTile";

/** Of those that wait for others. Any more would push the rest of the page out of sight. */
const SHOWN = 6;

/** The games that are not over: first those that wait for the player. */
export function YourGames({ me, open }: OwnGames) {
  const [all, setAll] = useState(false);
  const [offer] = useState(() => (canNotify() ? !mayNotify() : onAppleHomeScreen() === false));
  if (!open.length) return null;
  const waiting = open.filter(awaitsYou).length;
  const shown = all ? open : open.slice(0, waiting + SHOWN);
  const withFriends = open.some(({ seats }) => seats.filter(({ kind }) => kind !== "bot").length > 1);
  return (
    <section class="home-section" aria-label={t("home.your_games")}>
      <h2>{waiting ? t("home.waiting", { count: waiting }) : t("home.your_games")}</h2>
      <ul class="tiles">
        {shown.map((table) => (
          <TableTile
            key={table.table}
            table={table}
            group={me?.groups.find(({ group }) => group === table.group)?.name}
          />
        ))}
      </ul>
      {shown.length < open.length && (
        <button class="button quiet" onClick={() => setAll(true)}>
          {t("home.all_games")}
        </button>
      )}
      {me && offer && withFriends && <Notifications />}
    </section>
  );
}
