import { useState } from "preact/hooks";
import { repairedAddress } from "../../connection/link";
import { t } from "../../shared/locales";

/** The page's own address in a pasted message. Its host is dropped, since a server may have several names. */
function addressIn(text: string): string | null {
  try {
    const address = repairedAddress(new URL(/https?:\/\/\S+/.exec(text)?.[0] ?? ""));
    return /^\/([tg]\/\w|(\?[^#]*)?#player=\w)/.test(address) ? address.replace(/\?[^#]*/, "") : null;
  } catch {
    return null;
  }
}

/** An app on a home screen has no address bar, and on an iPhone no link opens in it. */
export function PasteLink({ onOpen }: { onOpen: () => void }) {
  const [text, setText] = useState("");
  const [wrong, setWrong] = useState(false);
  const open = (event: Event) => {
    event.preventDefault();
    const address = addressIn(text);
    setWrong(!address);
    if (!address) return;
    onOpen();
    if (address.startsWith("/#")) location.replace(location.search + address.slice(1));
    else location.assign(address);
  };
  return (
    <form class="name-form" onSubmit={open}>
      <label>
        {t("player.paste")}
        <input
          inputMode="url"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button class="button" disabled={!text.trim()}>
        {t("player.paste.open")}
      </button>
      {wrong && (
        <p class="problem" role="alert">
          {t("player.paste.wrong")}
        </p>
      )}
    </form>
  );
}
