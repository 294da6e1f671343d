import { useRef, useState } from "preact/hooks";
import { post, reasonOf, useAnswer } from "../../connection/api";
import type { Shapes } from "../../connection/types";
import { t } from "../../shared/locales";
import { tell } from "../../shared/notices";

export type Invitation = Shapes["Invitation"];

export function useInvitation(
  table: string,
  token: string | null,
  again?: unknown,
): [Invitation | null, () => void] {
  const [asked, setAsked] = useState(0);
  const invitation = useAnswer<Invitation>(
    token && `/tables/${table}/invitation`,
    token,
    `${asked} ${String(again)}`,
  );
  const letIn = () => {
    post("/let-friends-in").then(
      () => setAsked(asked + 1),
      (error) => tell(reasonOf(error)),
    );
  };
  return [invitation, letIn];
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
      tell(t("invite.copied"));
    } catch {
      // A page on plain HTTP has no clipboard, but it does have the older command.
      tell(t(document.execCommand("copy") ? "invite.copied" : "invite.copy_by_hand"));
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
