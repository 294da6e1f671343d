import type { Shapes, State } from "../../../connection/types";
import type { HeldPlace } from "../../../connection/useTable";
import { CopyLink, invitesIn, Reach, useInvitation, type Invitation } from "../../lobby/Invitation";
import { t } from "../../../shared/locales";
import { nameOf } from "../../seats";

interface Props {
  state: State;
  places: HeldPlace[];
  invitation: Invitation | null;
  letIn: () => void;
}

/** After a restart, this is also where friends are let in again. */
export function Links({ state, places, invitation, letIn }: Props) {
  const { table, seats } = state;
  if (!invitation && !state.result) return null;
  const reach = invitation?.reach;
  return (
    <section class="stack">
      <h3>{t("links")}</h3>
      {invitation && (
        <>
          <Reach invitation={invitation} letIn={letIn} />
          {invitesIn(invitation, seats).map(({ label, link }) => (
            <Shared key={link.url} label={label} link={link} reach={reach} open />
          ))}
          <Shared label={t("links.watch")} link={invitation.to_watch} reach={reach} />
          {places.map((place) => (
            <OwnSeat key={`${place.seat} ${reach}`} state={state} place={place} />
          ))}
        </>
      )}
      {state.result && (
        <div class="row">
          <a class="button" href={`/api/tables/${table.id}/record`} download={`${table.game}.json`}>
            {t("links.record")}
          </a>
        </div>
      )}
    </section>
  );
}

function OwnSeat({ state, place }: { state: State; place: HeldPlace }) {
  const [invitation] = useInvitation(state.table.id, place.token);
  const label = t("links.seat", { name: nameOf(state.seats, place.seat ?? 0) });
  return (
    invitation && (
      <Shared label={label} link={invitation.own_seat} reach={invitation.reach} note={t("links.secret")} />
    )
  );
}

function Shared(props: {
  label: string;
  link: Shapes["Link"];
  reach?: string;
  note?: string;
  open?: boolean;
}) {
  return (
    <details open={props.open}>
      <summary>{props.label}</summary>
      <div class="stack">
        {props.note && <p class="hint">{props.note}</p>}
        {props.reach !== "machine" && <img class="qr" src={props.link.qr} alt={t("invite.qr")} />}
        <CopyLink label={props.label} url={props.link.url} />
      </div>
    </details>
  );
}
