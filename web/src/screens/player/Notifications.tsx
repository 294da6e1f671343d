import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../connection/api";
import { usePlayer } from "../../connection/player";
import { canNotify, mayNotify, onAppleHomeScreen, subscribe, unsubscribe } from "../../connection/push";
import { t } from "../../shared/locales";
import { save } from "../../shared/storage";

/** The switch for "Your turn", and how far that reaches on this device. */
export function Notifications() {
  if (canNotify()) return <Switch />;
  if (!isSecureContext) return <p class="hint">{t("menu.notify.cannot")}</p>;
  return <p class="hint">{t(onAppleHomeScreen() === false ? "notify.home_screen" : "menu.notify.absent")}</p>;
}

function Switch() {
  const player = usePlayer();
  const [state, setState] = useState<"off" | "asking" | "on">(() => (mayNotify() ? "on" : "off"));
  const [words, setWords] = useState("");
  useEffect(() => {
    if (state !== "on" || player === undefined) return;
    let wanted = true;
    void subscribe(player?.key)
      .then(
        (reach) => t(`notify.${reach}`),
        (error) => `${t("notify.open_only")} ${reasonOf(error)}`,
      )
      .then((words) => wanted && setWords(words));
    return () => void (wanted = false);
  }, [state, player]);

  const turnOn = async () => {
    setState("asking");
    // eslint-disable-next-line compat/compat -- The switch is only shown where `canNotify`.
    const granted = (await Notification.requestPermission()) === "granted";
    save("notify", granted);
    setState(granted ? "on" : "off");
    setWords(granted ? "" : t("notify.refused"));
  };
  const turnOff = async () => {
    save("notify", false);
    setState("off");
    setWords("");
    await unsubscribe(player?.key);
  };
  return (
    <div class="notifications">
      <label class="row">
        <input
          type="checkbox"
          checked={state !== "off"}
          onChange={() => void (state === "off" ? turnOn() : turnOff())}
        />
        {t("menu.notify")}
      </label>
      <p class="hint" aria-live="polite">
        {words}
      </p>
    </div>
  );
}
