import { useState } from "preact/hooks";
import { answerOf, api, withKey } from "../../connection/api";
import { requirePlayer, usePlayer } from "../../connection/player";
import type { Shapes } from "../../connection/types";
import { Dialog } from "../../shared/Dialog";
import { t } from "../../shared/locales";
import { load } from "../../shared/storage";
import { NameForm } from "../player/NameForm";
import "./group.css";

/** The home page's way to each group, and to a new one. */
export function YourGroups({ groups }: { groups: Shapes["GroupName"][] }) {
  const [making, setMaking] = useState(false);
  return (
    <nav class="your-groups row" aria-label={t("group.yours")}>
      {groups.map(({ group, name }) => (
        <a key={group} class="button" href={`/g/${group}`}>
          <GroupMark />
          <bdi>{name}</bdi>
        </a>
      ))}
      <button class="button quiet" onClick={() => setMaking(true)}>
        {t("group.new")}
      </button>
      {making && <NewGroup onClose={() => setMaking(false)} />}
    </nav>
  );
}

function GroupMark() {
  return (
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M9 5a3.2 3.2 0 1 0 .01 0M2.5 20a6.5 6 0 0 1 13 0M15.5 5.3a3.2 3.2 0 0 1 0 5.8M18 14.7a6.5 6 0 0 1 3.5 5.3" />
    </svg>
  );
}

function NewGroup({ onClose }: { onClose: () => void }) {
  const [known] = useState(usePlayer());
  const make = async (name: string, own = known?.name ?? "") => {
    const { key } = await requirePlayer(own);
    const { group } = await answerOf(api.POST("/api/groups", { ...withKey(key), body: { name } }));
    onClose();
    location.assign(`/g/${group}`);
  };
  const fields: [string, string][] = [[t("group.name"), ""]];
  if (!known) fields.push([t("your_name"), load("name", "")]);
  return (
    <Dialog title={t("group.new")} onClose={onClose}>
      <div class="stack">
        <p>{t("group.new.why")}</p>
        <NameForm fields={fields} verb={t("group.new.make")} primary onSubmit={make} />
      </div>
    </Dialog>
  );
}
