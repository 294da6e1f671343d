import { useCallback, useRef, useState } from "preact/hooks";
import { api, atTable, attempt, useAnswer } from "../../connection/api";
import type { Seat, Shapes } from "../../connection/types";
import { t } from "../../shared/locales";
import { notify } from "../../shared/notices";
import { nameOf } from "../seats";

export type Invitation = Shapes["Invitation"];

export function useInvitation(
  table: string,
  token: string | null,
  again?: unknown,
): [Invitation | null, () => void] {
  const [asked, setAsked] = useState(0);
  const ask = useCallback(
    () => api.GET("/api/tables/{table}/invitation", atTable(table, token)),
    [table, token],
  );
  const [invitation] = useAnswer(token ? ask : null, `${asked} ${String(again)}`);
  const letIn = () => void attempt(api.POST("/api/let-friends-in")).then(() => setAsked(asked + 1));
  return [invitation, letIn];
}

/** Each invite that is alive. Where there are several, a label says whose seat each leads to. */
export function invitesIn({ open_seats }: Invitation, seats: Seat[]) {
  const links = [...new Map(open_seats.map((each) => [each.invite, each])).values()];
  return links.map(({ seat, invite, to_sit }) => {
    const alone = open_seats.filter((each) => each.invite === invite).length === 1;
    const name = seats[seat]?.name ? nameOf(seats, seat) : t("setup.seat", { number: seat + 1 });
    return {
      link: to_sit,
      label: links.length > 1 && alone ? t("invite.link_for", { name }) : t("invite.link"),
    };
  });
}

/** Who can open the links, and the button that widens that. */
export function Reach({ invitation, letIn }: { invitation: Invitation; letIn: () => void }) {
  return (
    <>
      <p class="hint">{t(`invite.${invitation.reach}`)}</p>
      {invitation.reach === "machine" && invitation.can_let_in && (
        <button class="button primary" onClick={letIn}>
          {t("invite.let_in")}
        </button>
      )}
    </>
  );
}

export function CopyLink({ label, url }: { label: string; url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      notify(t("invite.copied"));
    } catch {
      // A page on plain HTTP has no clipboard, but it does have the older command.
      notify(t(document.execCommand("copy") ? "invite.copied" : "invite.copy_by_hand"));
    }
  };
  return (
    <div class="row">
      <input ref={field} aria-label={label} readOnly value={url} onFocus={() => field.current?.select()} />
      <button class="button" onClick={() => void copy()}>
        {t("invite.copy")}
      </button>
    </div>
  );
}
