import { useState } from "preact/hooks";
import { load, save } from "../../../shared/storage";
import { t } from "../../../shared/locales";
import { LanguageChoice } from "../../../shared/locales/LanguageChoice";
import { chime } from "../../../shared/sound";
import { Notifications } from "../../player/Notifications";

export function Preferences() {
  const [sound, setSound] = useState(() => load("sound", false));
  const flip = () => {
    if (!sound) chime();
    setSound(!sound);
    save("sound", !sound);
  };
  return (
    <section class="stack">
      <h3>{t("menu.device")}</h3>
      <label class="row">
        <input type="checkbox" checked={sound} onChange={flip} />
        {t("menu.sound")}
      </label>
      <Notifications />
      <LanguageChoice />
    </section>
  );
}
