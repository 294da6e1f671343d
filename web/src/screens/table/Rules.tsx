import { useEffect, useState } from "preact/hooks";
import type { HouseRule } from "../../connection/types";
import { gameNamed } from "../registry";
import { language, t } from "../../shared/locales";
import { Dialog } from "../../shared/Dialog";
import "./rules.css";

interface Props {
  game: string;
  houseRules?: HouseRule[];
  onClose: () => void;
}

export function Rules({ game, houseRules = [], onClose }: Props) {
  const [html, setHtml] = useState("");
  useEffect(() => {
    const pages = Object.entries(gameNamed(game).rulePages);
    const translated = pages.find(([path]) => path.includes(`/docs/${language}/`));
    const english = pages.find(([path]) => path.endsWith(`/docs/${game}.md`));
    (translated ?? english)?.[1]().then(setHtml, () => setHtml(t("unreachable")));
  }, [game]);
  return (
    <Dialog title={t("rules.of", { game: t(`${game}.title`) })} class="rules" onClose={onClose}>
      {houseRules.length > 0 && <HouseRules game={game} rules={houseRules} />}
      <div tabIndex={0} translate dangerouslySetInnerHTML={{ __html: html }} />
    </Dialog>
  );
}

/** The rule pages give the standard values, so an edition's own come first. */
function HouseRules({ game, rules }: { game: string; rules: HouseRule[] }) {
  const { nameOfValue, wordForValue = (_, value) => value } = gameNamed(game);
  return (
    <section class="house-rules">
      <h3>{t("rules.house")}</h3>
      <table>
        <thead>
          <tr>
            <th>{t("rules.house.what")}</th>
            <th>{t("rules.house.here")}</th>
            <th>{t("rules.house.standard")}</th>
          </tr>
        </thead>
        <tbody>
          {rules.map(({ name, value, instead_of }) => {
            const [section = "", key = ""] = name.split(".");
            const inWords = (values: HouseRule["value"]) =>
              [values]
                .flat()
                .map((one) => wordForValue(section, String(one)))
                .join(", ") || "–";
            return (
              <tr key={name}>
                <th scope="row">{nameOfValue(section, key)}</th>
                <td>{inWords(value)}</td>
                <td>{inWords(instead_of)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
