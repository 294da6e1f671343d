import { useEffect, useState } from "preact/hooks";
import { keepAsking, reasonOf } from "../../connection/api";
import { repairedAddress } from "../../connection/link";
import { fetchMe } from "../../connection/me";
import { signIn, usePlayer } from "../../connection/player";
import { unsubscribe } from "../../connection/push";
import { Confirm, type Question } from "../../shared/Confirm";
import { t } from "../../shared/locales";
import { notify } from "../../shared/notices";
import { isolated } from "../seats";

/** The key in a player's link, which leaves the address bar at once. */
function takeKey(): string | null {
  const key = new URLSearchParams(repairedAddress(location).split("#")[1]).get("player");
  if (key !== null) history.replaceState(null, "", "/");
  return key;
}

/** Signs in whoever comes by their link. It asks first where that would replace another player. */
export function Arrival() {
  const player = usePlayer();
  const [key, setKey] = useState(takeKey);
  const [question, setQuestion] = useState<Question | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const reread = () => setKey(takeKey());
    addEventListener("hashchange", reread);
    return () => removeEventListener("hashchange", reread);
  }, []);
  useEffect(() => {
    if (!key || player === undefined) return;
    const arrive = async (name: string) => {
      try {
        if (!navigator.cookieEnabled) throw new Error(t("player.no_cookies"));
        await signIn(key);
        if (!player || player.key === key) return notify(t("player.welcome", { name }));
        await unsubscribe(player.key);
        location.reload();
      } catch (error) {
        setProblem(reasonOf(error));
      }
    };
    return keepAsking(
      () => fetchMe(key, { open: true }),
      (me) => {
        const name = isolated(me.name);
        setKey(null);
        setProblem("");
        if (!player || player.key === key) return void arrive(name);
        setQuestion({
          verb: t("player.replace", { name }),
          words: t("player.replace.sure", { name, old: isolated(player.name) }),
          run: () => arrive(name),
        });
      },
      (refusal) => refusal.temporary || (setKey(null), setProblem(t("player.dead_link"))),
    );
  }, [key, player]);
  if (question) return <Confirm question={question} onClose={() => setQuestion(null)} />;
  return problem ? (
    <p class="home-problem paper problem" role="alert">
      {problem}
    </p>
  ) : null;
}
