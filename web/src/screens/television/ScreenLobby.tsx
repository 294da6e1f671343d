import { tokensAt } from "../../connection/tokens";
import type { Shapes, State } from "../../connection/types";
import { t } from "../../shared/locales";
import { load, save } from "../../shared/storage";
import { useInvitation } from "../lobby/Invitation";
import { gameNamed } from "../registry";
import { SeatName } from "../seats";

type Kept = { table: string; link: Shapes["Link"] } | null;

/** The invite that came with a code, so that a reload still shows it. */
export function keepInvite(table: string, link: Shapes["Link"] | null): void {
  save("screen-invite", link && { table, link });
}

/** Who has come so far, and the invite for those on the sofa who have not. */
export function ScreenLobby({ state: { table, seats, news } }: { state: State }) {
  const { Poster } = gameNamed(table.game);
  const [own] = useInvitation(table.id, tokensAt(table.id)[0] ?? null, news.at(-1)?.number);
  const kept = load<Kept>("screen-invite", null);
  const link = own && own.reach !== "machine" ? own.to_sit : kept?.table === table.id && kept.link;
  return (
    <div class="tv-lobby">
      <section>
        <div class="lobby-poster" aria-hidden="true">
          <Poster />
        </div>
        <h2>{t("lobby.waiting", { count: seats.filter(({ kind }) => kind === "open").length })}</h2>
        <ul>
          {seats.map(({ kind }, seat) => (
            <li key={seat} data-kind={kind}>
              <SeatName seats={seats} seat={seat} />
            </li>
          ))}
        </ul>
      </section>
      {link && (
        <figure>
          <img src={link.qr} alt={t("invite.qr")} />
          <figcaption>{t("tv.scan")}</figcaption>
        </figure>
      )}
    </div>
  );
}
