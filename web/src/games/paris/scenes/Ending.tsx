import { useState } from "preact/hooks";
import { t } from "../../../shared/locales";
import { Book } from "../board/Book";
import { Icon } from "../board/Icon";
import { Scores } from "../board/Scores";
import { Scene } from "./Scene";
import type { SceneProps } from "../types";

export function Ending({ seats, places, place, result }: SceneProps) {
  const [reading, setReading] = useState(location.hash === "#book");
  const { view } = place;
  const ending = result?.ending ?? "caught";
  const scores = <Scores seats={seats} view={view} held={places.map(({ seat }) => seat)} />;
  return (
    <Scene name="over" seats={seats} view={view} prompt={t(`paris.log.end.${ending}`)}>
      <div class={`pa-ending ${ending}`}>
        <div class="stack">
          <h2>
            <Icon name={ending === "caught" ? "beast" : "ring"} /> {t(`paris.ending.${ending}`)}
          </h2>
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
        {scores}
      </div>
      {reading && <Book {...{ seats, place, ending, scores }} onClose={() => setReading(false)} />}
    </Scene>
  );
}
