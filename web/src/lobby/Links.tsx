import type { State } from "../connection/types";
import { t } from "../locales";
import { Dialog } from "../table/Dialog";
import type { Place } from "../table/game";
import { nameOf } from "../table/seats";
import { CopyLink, Reach, useInvitation } from "./Invitation";

interface Props {
  state: State;
  places: Place<unknown>[];
  onClose: () => void;
}

/** The links of a game under way. After a restart, this is also where friends are let in again. */
export function Links({ state, places, onClose }: Props) {
  const [invitation, letIn] = useInvitation(state.table.id, places[0]?.token ?? null);
  const address = invitation?.to_sit.url.split("#")[0];
  return (
    <Dialog title={t("links")} onClose={onClose}>
      {invitation && address && (
        <div class="stack">
          <Reach invitation={invitation} letIn={letIn} />
          <h3>{t("links.watch")}</h3>
          <CopyLink label={t("links.watch")} url={address} />
          {places.map(({ seat, token }) => {
            const label = t("links.seat", { name: nameOf(state.seats, seat ?? 0) });
            return (
              <div key={seat} class="stack">
                <h3>{label}</h3>
                <CopyLink label={label} url={`${address}#seat=${token}`} />
              </div>
            );
          })}
          <p class="hint">{t("links.secret")}</p>
          {state.result && (
            <a
              class="button"
              href={`/api/tables/${state.table.id}/record`}
              download={`${state.table.game}.json`}
            >
              {t("links.record")}
            </a>
          )}
        </div>
      )}
    </Dialog>
  );
}
