import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { answerOf, api, useAnswer } from "../../connection/api";
import { useMe, useRefresh } from "../../connection/me";
import { requirePlayer, usePlayer, type Player } from "../../connection/player";
import { useVisit } from "../../shared/history";
import { t } from "../../shared/locales";
import { load } from "../../shared/storage";
import { useOlder } from "../home/older";
import { PastGames } from "../home/PastGames";
import { isOver } from "../home/TableTile";
import { NameForm } from "../player/NameForm";
import { isolated } from "../seats";
import { ErrorPage, Waiting } from "../table/Frame";
import { inGroup } from "./calls";
import { Members } from "./Members";
import { OpenTables } from "./OpenTables";
import { Standings } from "./Standings";
import "./group.css";

const inviteInAddress = () => new URLSearchParams(location.hash.slice(1)).get("invite");

export function GroupPage({ id }: { id: string }) {
  const player = usePlayer();
  const [joined, setJoined] = useState(false);
  const [invite, setInvite] = useState(inviteInAddress);
  const [me, refusal] = useMe();
  const visit = useVisit();
  const known = useRef(false);
  useEffect(() => {
    const reread = () => setInvite(inviteInAddress());
    addEventListener("hashchange", reread);
    return () => removeEventListener("hashchange", reread);
  }, []);
  if (player && (joined || me?.groups.some(({ group }) => group === id)))
    return <Inside key={visit} id={id} player={player} />;
  // A newcomer becomes a player while joining, and the form must outlast that.
  known.current ||= me !== undefined;
  if (!known.current) return <Waiting words={refusal?.message ?? t("group.opening")} />;
  if (!invite) return <ErrorPage words={t("group.members_only")} />;
  return <Invited key={invite} id={id} invite={invite} onJoined={() => setJoined(true)} />;
}

interface InvitedProps {
  id: string;
  invite: string;
  onJoined: () => void;
}

function Invited({ id, invite, onJoined }: InvitedProps) {
  const player = usePlayer();
  const ask = useCallback(
    () => api.POST("/api/groups/{group}/preview", { params: { path: { group: id } }, body: { invite } }),
    [id, invite],
  );
  const [group, refusal] = useAnswer(ask);
  if (!group) return refusal ? <ErrorPage words={refusal.message} /> : <Waiting words={t("group.opening")} />;
  const join = async (name = player?.name ?? "") => {
    const { key } = await requirePlayer(name);
    await answerOf(api.POST("/api/groups/{group}/members", { ...inGroup(id, key), body: { invite } }));
    onJoined();
  };
  return (
    <Waiting words={t("group.invited", { name: isolated(group.name) })}>
      <div class="group-join paper stack">
        <p>{t("group.invited.why")}</p>
        <NameForm
          fields={player ? [] : [[t("your_name"), load("name", "")]]}
          verb={player ? t("group.join_as", { name: isolated(player.name) }) : t("group.join")}
          primary
          onSubmit={join}
        />
        {!player && <p class="hint">{t("group.invited.elsewhere")}</p>}
      </div>
      <a class="button quiet" href="/">
        {t("home")}
      </a>
    </Waiting>
  );
}

function Inside({ id, player }: { id: string; player: Player }) {
  const [again, refresh] = useRefresh();
  const fetchPage = useCallback(
    (page = 0) => {
      const call = inGroup(id, player.key);
      return api.GET("/api/groups/{group}", { ...call, params: { ...call.params, query: { page } } });
    },
    [id, player.key],
  );
  const [group, refusal] = useAnswer(fetchPage, again);
  const [older, more] = useOlder(group?.next, fetchPage);
  const name = group?.name;
  useEffect(() => {
    history.replaceState(history.state, "", location.pathname);
    if (name) document.title = name;
  }, [name]);
  if (refusal && !refusal.temporary) return <ErrorPage words={refusal.message} />;
  if (!group) return <Waiting words={refusal?.message ?? t("group.opening")} />;

  const past = [...new Map([...group.tables, ...older].map((each) => [each.table, each])).values()].filter(
    isOver,
  );
  const parts = {
    group,
    player,
    organiser: group.members.some(({ you, organiser }) => you && organiser),
    refresh,
  };
  return (
    <main class="home group">
      <header>
        <a class="button quiet" href="/">
          <span aria-hidden="true">‹</span> {t("home")}
        </a>
        <h1>
          <bdi>{group.name}</bdi>
        </h1>
      </header>
      {refusal && (
        <p class="home-problem paper problem" role="alert">
          {refusal.message} {t("home.retrying")}
        </p>
      )}
      <OpenTables {...parts} />
      <Standings group={group} />
      {past.length > 0 && (
        <section class="home-section" aria-label={t("group.past")}>
          <h2>{t("group.past")}</h2>
          <PastGames tables={past} more={more} />
        </section>
      )}
      <Members {...parts} />
    </main>
  );
}
