import { useState } from "preact/hooks";
import { api, atTable, attempt } from "../../../connection/api";
import type { TableInfo } from "../../../connection/types";
import { useDraft } from "../../../shared/drafts";
import { t } from "../../../shared/locales";
import { notify } from "../../../shared/notices";
import { canSpeak, speakerName } from "../../../shared/speech";
import type { Invitation } from "../../lobby/Invitation";
import { gameNamed } from "../../registry";
import { isSpeaker, setSpeaker } from "../speaker";

interface Props {
  table: TableInfo;
  token: string | null;
  invitation: Invitation | null;
}

/** For friends on one sofa: the television, and which device reads aloud. */
export function Room({ table, token, invitation }: Props) {
  const here = isSpeaker(table);
  return (
    <section class="stack">
      <h3>{t("room")}</h3>
      {token && invitation && <TelevisionCode table={table.id} token={token} invitation={invitation} />}
      <div class="row">
        <a class="button" href={`/t/${table.id}/screen`} target="_blank">
          {t("room.screen_here")}
        </a>
      </div>
      {token && canSpeak() && gameNamed(table.game).Reader && (
        <>
          <label class="row">
            <input
              type="checkbox"
              checked={here}
              onChange={() => {
                // An iPhone speaks only once it has done so during a gesture.
                speechSynthesis.speak(new SpeechSynthesisUtterance(""));
                void setSpeaker(table.id, token, here ? null : speakerName());
              }}
            />
            {t("room.speak")}
          </label>
          {table.speaker && !here && <p class="hint">{t("room.speak.elsewhere")}</p>}
        </>
      )}
    </section>
  );
}

function TelevisionCode({
  table,
  token,
  invitation,
}: {
  table: string;
  token: string;
  invitation: Invitation;
}) {
  const [code, setCode] = useDraft(`${table}.code`, "");
  const [busy, setBusy] = useState(false);
  const connect = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    if (await attempt(api.POST("/api/tables/{table}/screen", { ...atTable(table, token), body: { code } }))) {
      setCode("");
      notify(t("room.connected"));
    }
    setBusy(false);
  };
  const address = invitation.television.replace(/^http:\/\//, "");
  return (
    <form class="stack" onSubmit={(event) => void connect(event)}>
      <p>{t(invitation.reach === "machine" ? "room.let_in_first" : "room.how", { address })}</p>
      <div class="row">
        <input
          aria-label={t("tv.code")}
          placeholder={t("tv.code")}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          maxLength={20}
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <button class="button" disabled={busy || !code.trim()}>
          {t("room.connect")}
        </button>
      </div>
    </form>
  );
}
