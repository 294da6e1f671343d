import { useCallback, useState } from "preact/hooks";
import { answerOf, api, attempt, useAnswer } from "../../connection/api";
import { Confirm, type Question } from "../../shared/Confirm";
import { t } from "../../shared/locales";
import { LinkToShare } from "../player/LinkToShare";
import { NameForm } from "../player/NameForm";
import { isolated } from "../seats";
import { inGroup, type GroupProps } from "./calls";

/** Who is in the group, the link that lets more in, and what the organiser may change. */
export function Members({ group, player: { key }, organiser, refresh }: GroupProps) {
  const { group: id, members } = group;
  const [question, setQuestion] = useState<Question | null>(null);
  const [widened, setWidened] = useState(0);
  const askForLink = useCallback(() => api.GET("/api/groups/{group}/link", inGroup(id, key)), [id, key]);
  const [link] = useAnswer(askForLink, `${group.invite} ${widened}`);

  const remove = (member: string) =>
    attempt(api.DELETE("/api/groups/{group}/members/{member}", inGroup(id, key, { member })));
  const goHome = (done: boolean) => done && location.replace("/");
  const rename = (name: string) =>
    answerOf(api.POST("/api/groups/{group}/name", { ...inGroup(id, key), body: { name } })).then(refresh);
  const deed = (key: string, run: Question["run"], name = "", words = `${key}.sure`) => (
    <button
      class="button"
      onClick={() => setQuestion({ verb: t(key), words: t(words, { name: isolated(name) }), run })}
    >
      {t(key)}
    </button>
  );
  const leaving = `group.leave.${members.length === 1 ? "last" : organiser ? "organiser" : "sure"}`;
  return (
    <div class="records">
      <section class="record paper" aria-label={t("group.invite")}>
        <h2>{t("group.invite")}</h2>
        <p class="hint">{t("group.invite.why")}</p>
        <LinkToShare label={t("group.link")} link={link} onWidened={() => setWidened(widened + 1)} />
        {organiser && (
          <div class="row">
            {deed("group.new_link", () =>
              attempt(api.POST("/api/groups/{group}/invite", inGroup(id, key))).then(refresh),
            )}
          </div>
        )}
      </section>
      <section class="record paper" aria-label={t("group.members", { count: members.length })}>
        <h2>{t("group.members", { count: members.length })}</h2>
        <ul class="players">
          {members.map(({ member, name, organiser: organises, you }) => (
            <li key={member}>
              <span class="seat-name">
                <bdi>{name}</bdi>
              </span>
              {organises && <span class="hint">{t("group.organiser")}</span>}
              <span class="row">
                {you && deed("group.leave", () => remove(member).then(goHome), members[1]?.name, leaving)}
                {!you && organiser && deed("group.remove", () => remove(member).then(refresh), name)}
              </span>
            </li>
          ))}
        </ul>
        {organiser && (
          <>
            <NameForm fields={[[t("group.name"), group.name]]} verb={t("player.rename")} onSubmit={rename} />
            <div class="row">
              {deed("group.delete", () =>
                attempt(api.DELETE("/api/groups/{group}", inGroup(id, key))).then(goHome),
              )}
            </div>
          </>
        )}
      </section>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </div>
  );
}
