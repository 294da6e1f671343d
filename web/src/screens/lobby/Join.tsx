import { useState } from "preact/hooks";
import { answerOf, api, atTable, reasonOf } from "../../connection/api";
import { load, save } from "../../shared/storage";
import { t } from "../../shared/locales";
import { notify } from "../../shared/notices";

export async function sit(table: string, invite: string, name: string): Promise<string> {
  const call = api.POST("/api/tables/{table}/seats", { ...atTable(table), body: { invite, name } });
  return (await answerOf(call)).token;
}

export function NameInput(props: { label: string; value: string; onInput: (name: string) => void }) {
  return (
    <input
      aria-label={props.label}
      placeholder={props.label}
      dir="auto"
      maxLength={40}
      autocomplete="nickname"
      value={props.value}
      onInput={(event) => props.onInput(event.currentTarget.value)}
    />
  );
}

interface Props {
  table: string;
  invite: string;
  /** Whether this is one more person at a device that already has a seat. */
  another: boolean;
  onSeated: (token: string) => void;
}

export function Join({ table, invite, another, onSeated }: Props) {
  const [name, setName] = useState(another ? "" : load("name", ""));
  const [busy, setBusy] = useState(false);
  const join = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    try {
      onSeated(await sit(table, invite, name));
      if (!another) save("name", name.trim());
      setName("");
    } catch (error) {
      notify(reasonOf(error));
    }
    setBusy(false);
  };
  return (
    <form class="row" onSubmit={(event) => void join(event)}>
      <NameInput label={t(another ? "lobby.another" : "your_name")} value={name} onInput={setName} />
      <button class={`button ${another ? "" : "primary"}`} disabled={busy || !name.trim()}>
        {t(another ? "lobby.add" : "lobby.join")}
      </button>
    </form>
  );
}
