import { useState } from "preact/hooks";
import { reasonOf } from "../../connection/api";
import { spendPress } from "../../shared/inputGuard";

interface Props {
  /** Each field's label, and what it holds at first. */
  fields: [label: string, value: string][];
  verb: string;
  primary?: boolean;
  /** What it throws is shown, and what was typed stays. */
  onSubmit: (...names: string[]) => Promise<unknown>;
}

/** A name or two, and the button that sends them once. */
export function NameForm({ fields, verb, primary, onSubmit }: Props) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const names = fields.map(([label, value]) => (typed[label] ?? value).trim());
  const submit = async (event: Event) => {
    event.preventDefault();
    spendPress();
    setBusy(true);
    setProblem(await onSubmit(...names).then(() => "", reasonOf));
    setBusy(false);
  };
  return (
    <form class="name-form" onSubmit={(event) => void submit(event)}>
      {fields.map(([label, value]) => (
        <label key={label}>
          {label}
          <input
            dir="auto"
            maxLength={40}
            autocomplete="off"
            value={typed[label] ?? value}
            onInput={(event) => setTyped({ ...typed, [label]: event.currentTarget.value })}
          />
        </label>
      ))}
      <button class={`button ${primary ? "primary" : ""}`} disabled={busy || names.includes("")}>
        {verb}
      </button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
