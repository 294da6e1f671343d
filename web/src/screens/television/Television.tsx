import { useEffect, useState } from "preact/hooks";
import { answerOf, api, type Refused } from "../../connection/api";
import { t } from "../../shared/locales";
import { useSoundLocked } from "../../shared/sound";
import { canSpeak, speakerName } from "../../shared/speech";
import { useAwake } from "./awake";
import { BigScreen } from "./BigScreen";
import { keepInvite } from "./ScreenLobby";
import "./television.css";

const POLL_MS = 1500;

/** The page for a television. It stays one document throughout, so that sound need be allowed only once. */
export function Television({ table: first }: { table?: string }) {
  const [table, setTable] = useState(first);
  useEffect(() => history.replaceState(null, "", table ? `/t/${table}/screen` : "/tv"), [table]);
  useAwake();
  return table ? <BigScreen key={table} id={table} onTable={setTable} /> : <Code onTable={setTable} />;
}

function Code({ onTable }: { onTable: (table: string) => void }) {
  const [code, setCode] = useState("");
  const locked = useSoundLocked();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let [wanted, secret] = [true, ""];
    const step = async () => {
      if (!secret) {
        const body = { speaker: canSpeak() ? speakerName() : null };
        const offer = await answerOf(api.POST("/api/screens", { body }));
        secret = offer.secret;
        return setCode(offer.code);
      }
      const headers = { Authorization: `Bearer ${secret}` };
      const { table, to_sit } = await answerOf(api.GET("/api/screens/mine", { headers }));
      if (!table || !wanted) return;
      keepInvite(table, to_sit);
      onTable(table);
    };
    const poll = async () => {
      try {
        await step();
        setProblem("");
      } catch (error) {
        const { temporary, message } = error as Refused;
        if (temporary || !secret) setProblem(message);
        else setCode((secret = ""));
      }
      if (wanted) setTimeout(() => void (wanted && poll()), POLL_MS);
    };
    void poll();
    return () => void (wanted = false);
  }, [onTable]);
  return (
    <main class="tv tv-code">
      <h1>worldsfair</h1>
      <p>{t("tv.how")}</p>
      <output aria-label={t("tv.code")}>
        {code && !problem ? `${code.slice(0, 3)} ${code.slice(3)}` : "…"}
      </output>
      <p role="status">{problem || t("tv.changes")}</p>
      {locked && <p class="tv-key">{t("tv.unlock")}</p>}
    </main>
  );
}
