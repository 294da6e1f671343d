import { useState } from "preact/hooks";
import { load, save } from "../../../shared/storage";
import { t } from "../../../shared/locales";
import { LanguageChoice } from "../../../shared/locales/LanguageChoice";
import { chime } from "../../../shared/sound";
import { canNotify } from "../turnAlerts";
import { notify } from "../../../shared/notices";

export function Preferences() {
  const allowed = async () => {
    // eslint-disable-next-line compat/compat -- The switch is only shown where `canNotify`.
    const granted = (await Notification.requestPermission()) === "granted";
    if (!granted) notify(t("menu.notify.refused"));
    return granted;
  };
  return (
    <section class="stack">
      <h3>{t("menu.device")}</h3>
      <Switch name="sound" onTurnOn={() => (chime(), Promise.resolve(true))} />
      {canNotify() ? (
        <Switch name="notify" onTurnOn={allowed} />
      ) : (
        <p class="hint">{t(isSecureContext ? "menu.notify.absent" : "menu.notify.cannot")}</p>
      )}
      <LanguageChoice />
    </section>
  );
}

function Switch({ name, onTurnOn }: { name: string; onTurnOn: () => Promise<boolean> }) {
  const [on, setOn] = useState(() => load(name, false));
  const flip = async () => {
    setOn(!on);
    const settled = !on && (await onTurnOn());
    setOn(settled);
    save(name, settled);
  };
  return (
    <label class="row">
      <input type="checkbox" checked={on} onChange={() => void flip()} />
      {t(`menu.${name}`)}
    </label>
  );
}
