import { answerOf } from "../../connection/api";
import { takeSeat, type Joining } from "../../connection/joining";
import { useDraft } from "../../shared/drafts";
import { load, save } from "../../shared/storage";
import { t } from "../../shared/locales";

export async function sit(table: string, invite: string, name: string, guest: boolean): Promise<string> {
  return (await answerOf(takeSeat(table, { invite, name, guest }))).token;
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
  /** How many seats this device has already. */
  held: number;
  joining: Joining;
}

export function Join({ table, invite, held, joining }: Props) {
  const [name, setName] = useDraft(`${table}.name`, held ? "" : load("name", ""), held);
  const join = (event: Event) => {
    event.preventDefault();
    if (!held) save("name", name.trim());
    joining.join(invite, name);
  };
  return (
    <form class="row" onSubmit={join}>
      <NameInput label={t(held ? "lobby.another" : "your_name")} value={name} onInput={setName} />
      <button class={`button ${held ? "" : "primary"}`} disabled={joining.busy || !name.trim()}>
        {t(held ? "lobby.add" : "lobby.join")}
      </button>
    </form>
  );
}
