import { languageName, t } from "../../../shared/locales";
import type { OptionsProps } from "../../../screens/game";
import { DeckChoice } from "./DeckChoice";

export function Options({ info, withBots, choices, onChange }: OptionsProps) {
  return (
    <>
      {withBots && <p class="hint">{t("paris.options.levels")}</p>}
      {withBots && (
        <label class="row">
          {t("paris.options.lead")}
          <select
            value={choices.lead ?? "people"}
            onChange={({ currentTarget: { value } }) =>
              onChange({ ...choices, lead: value === "bots" ? "bots" : "people" })
            }
          >
            <option value="people">{t("paris.options.lead.people")}</option>
            <option value="bots">{t("paris.options.lead.bots")}</option>
          </select>
        </label>
      )}
      <label class="row">
        <input
          type="checkbox"
          checked={choices.options.hard === true}
          onChange={(event) => onChange({ ...choices, options: { hard: event.currentTarget.checked } })}
        />
        {t("paris.options.hard")}
      </label>
      {info.languages.length > 1 && (
        <label class="row">
          {t("paris.options.language")}
          <select
            value={choices.language}
            onChange={(event) => onChange({ ...choices, language: event.currentTarget.value })}
          >
            {info.languages.map((tag) => (
              <option key={tag} value={tag} lang={tag}>
                {languageName(tag)}
              </option>
            ))}
          </select>
        </label>
      )}
      <DeckChoice
        info={info}
        language={choices.language}
        chosen={choices.deck}
        onChoose={(deck) => onChange({ ...choices, deck })}
      />
      {info.language_model && <p class="hint">{t("paris.model.notice", { model: info.language_model })}</p>}
    </>
  );
}
