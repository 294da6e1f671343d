import { useState } from "preact/hooks";
import { api, attempt } from "../../connection/api";
import type { Shapes } from "../../connection/types";
import { t } from "../../shared/locales";
import { CopyLink } from "../lobby/Invitation";

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface Props {
  label: string;
  link: Shapes["Link"] | null;
  /** The link has changed, since friends have been let in. */
  onWidened: () => void;
}

/** A link and its QR code, or the reason why no other device can open it yet. */
export function LinkToShare({ label, link, onWidened }: Props) {
  const [refused, setRefused] = useState(false);
  if (!link) return null;
  const local = THIS_MACHINE.test(new URL(link.url).hostname);
  const letIn = async () =>
    (await attempt(api.POST("/api/let-friends-in"))) ? onWidened() : setRefused(true);
  return (
    <div class="stack">
      {!local && <img class="qr" src={link.qr} alt={t("invite.qr")} />}
      <CopyLink label={label} url={link.url} />
      {local && <p class="hint">{t("invite.machine")}</p>}
      {local && !refused && (
        <button class="button" onClick={() => void letIn()}>
          {t("invite.let_in")}
        </button>
      )}
    </div>
  );
}
