import { api, attempt } from "../../connection/api";
import { becomePlayer, type Player } from "../../connection/player";
import { unsubscribe } from "../../connection/push";
import type { Question } from "../../shared/Confirm";
import { removeAllFiles } from "../../shared/files";
import { t } from "../../shared/locales";
import { removeAll } from "../../shared/storage";
import { isolated } from "../seats";

/** What the stored keys start with that tell of a person, as against a device's settings. */
const PERSONAL = ["tables", "to-claim", "unanswered.", "draft.", "seen.", "name", "notify"];

export function signOutQuestion({ key, name }: Player): Question {
  return {
    verb: t("player.sign_out"),
    words: t("player.sign_out.sure", { name: isolated(name) }),
    run: async () => (await attempt(api.DELETE("/api/me/session"))) && leaveNoTrace(key),
  };
}

/** Once the cookie is gone. Without a key, the server has dropped the player's devices itself. */
export async function leaveNoTrace(key?: string): Promise<void> {
  // First, or another tab would fetch its seat again.
  becomePlayer(null);
  PERSONAL.forEach(removeAll);
  await Promise.all([unsubscribe(key), removeAllFiles()]);
  // Again, for what a page has stored meanwhile.
  PERSONAL.forEach(removeAll);
  location.replace("/");
}
