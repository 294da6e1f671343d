import { useState } from "preact/hooks";
import { t } from "../../../shared/locales";
import { Book } from "../board/Book";
import { Icon } from "../board/Icon";
import { Scene } from "./Scene";
import type { SceneProps } from "../types";

export function Ending({ seats, place: { view }, result }: SceneProps) {
  const [reading, setReading] = useState(false);
  const ending = result?.ending ?? "caught";
  return (
    <Scene name="over" seats={seats} view={view} prompt={t(`paris.log.end.${ending}`)}>
      <div class={`pa-ending ${ending}`}>
        <Icon name={ending === "caught" ? "beast" : "ring"} />
        <div class="stack">
          <h2>{t(`paris.ending.${ending}`)}</h2>
          <p>{t(`paris.ending.${ending}.words`)}</p>
          <div class="row">
            <button class="button primary" onClick={() => setReading(true)}>
              {t("paris.book.read")}
            </button>
            <a class="button" href="/">
              {t("paris.ending.again")}
            </a>
          </div>
        </div>
      </div>
      {reading && <Book seats={seats} view={view} ending={ending} onClose={() => setReading(false)} />}
    </Scene>
  );
}
