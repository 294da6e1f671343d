import { useCallback, useState } from "preact/hooks";
import { answerOf, api, attempt, reasonOf, useAnswer, withKey } from "../../connection/api";
import { becomePlayer, requirePlayer, usePlayer, type Player } from "../../connection/player";
import { heldTables } from "../../connection/tokens";
import { Confirm, type Question } from "../../shared/Confirm";
import { Dialog } from "../../shared/Dialog";
import { t } from "../../shared/locales";
import { notify } from "../../shared/notices";
import { load, save } from "../../shared/storage";
import { LinkToShare } from "./LinkToShare";
import { NameForm } from "./NameForm";
import { Notifications } from "./Notifications";
import { PasteLink } from "./PasteLink";
import { leaveNoTrace, signOutQuestion } from "./signOut";
import "./player.css";

export function PlayerDialog({ onClose }: { onClose: () => void }) {
  const player = usePlayer();
  return (
    <Dialog title={t(player ? "player" : "player.find")} class="menu" onClose={onClose}>
      <div class="stack">
        {player ? <Known player={player} onClose={onClose} /> : <Unknown onClose={onClose} />}
      </div>
    </Dialog>
  );
}

function Unknown({ onClose }: { onClose: () => void }) {
  // eslint-disable-next-line compat/compat -- Old Safari always says yes, which only costs the warning.
  const cookies = navigator.cookieEnabled;
  return (
    <>
      <section class="stack">
        <p>{t(cookies ? "player.find.how" : "player.no_cookies")}</p>
        <PasteLink onOpen={onClose} />
      </section>
      {Object.keys(heldTables()).length > 0 && (
        <section class="stack">
          <p>{t("player.make.why")}</p>
          <NameForm
            fields={[[t("your_name"), load("name", "")]]}
            verb={t("player.make")}
            onSubmit={requirePlayer}
          />
        </section>
      )}
    </>
  );
}

function Known({ player, onClose }: { player: Player; onClose: () => void }) {
  const { key } = player;
  const [question, setQuestion] = useState<Question | null>(null);
  const [showing, setShowing] = useState(false);
  const rename = async (name: string) => {
    await answerOf(api.POST("/api/me/name", { ...withKey(key), body: { name } }));
    save("name", name);
    becomePlayer({ key, name });
    notify(t("player.renamed"));
  };
  const replaceKey = async () => {
    becomePlayer({ ...player, ...(await answerOf(api.POST("/api/me/key", withKey(key)))) });
    notify(t("player.new_key.done"));
  };
  const forget = async () => (await attempt(api.DELETE("/api/me", withKey(key)))) && leaveNoTrace();
  const complain = (error: unknown) => notify(reasonOf(error));
  const questions: Question[] = [
    { verb: t("player.new_key"), words: t("player.new_key.sure"), run: () => replaceKey().catch(complain) },
    signOutQuestion(player),
    { verb: t("player.forget"), words: t("player.forget.sure"), run: forget },
  ];
  return (
    <>
      <section class="stack">
        <NameForm fields={[[t("your_name"), player.name]]} verb={t("player.rename")} onSubmit={rename} />
      </section>
      <section class="stack">
        <h3>{t("player.link")}</h3>
        <p class="hint">{t("player.link.why")}</p>
        {showing ? (
          <OwnLink key={key} player={player} />
        ) : (
          <div class="row">
            <button class="button primary" onClick={() => setShowing(true)}>
              {t("player.link.show")}
            </button>
          </div>
        )}
      </section>
      <section class="stack">
        <h3>{t("menu.device")}</h3>
        <Notifications />
        <PasteLink onOpen={onClose} />
      </section>
      <section class="stack">
        <h3>{t("player.data")}</h3>
        <div class="row">
          <button class="button" onClick={() => void download(key).catch(complain)}>
            {t("player.download")}
          </button>
          {questions.map((each) => (
            <button key={each.verb} class="button" onClick={() => setQuestion(each)}>
              {each.verb}
            </button>
          ))}
        </div>
      </section>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </>
  );
}

function OwnLink({ player: { key } }: { player: Player }) {
  const [asked, setAsked] = useState(0);
  const [link, refusal] = useAnswer(
    useCallback(() => api.GET("/api/me/link", withKey(key)), [key]),
    asked,
  );
  if (refusal) return <p class="problem">{refusal.message}</p>;
  return <LinkToShare label={t("player.link")} link={link} onWidened={() => setAsked(asked + 1)} />;
}

async function download(key: string): Promise<void> {
  const data = await answerOf(api.GET("/api/me/data", withKey(key)));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
  link.download = "worldsfair.json";
  link.click();
}
