import type { Shapes } from "../../connection/types";
import { lengthInWords } from "../../shared/durations";
import { t } from "../../shared/locales";

const CLOCKS = [60, 180, 600, 3600, 43_200, 86_400, 259_200];

export interface Terms {
  clock?: number;
  group?: string;
  /** Whoever opens the group's table does not sit at it. */
  apart?: boolean;
}

interface Props {
  terms: Terms;
  groups: Shapes["GroupName"][];
  onChange: (changes: Terms) => void;
}

/** The part of the set-up form that is about time and company, whatever the game. */
export function TableTerms({ terms: { clock, group, apart }, groups, onChange }: Props) {
  return (
    <>
      <label class="row">
        {t("clock.setup")}
        <select
          value={clock ?? ""}
          onChange={(event) => onChange({ clock: Number(event.currentTarget.value) || undefined })}
        >
          <option value="">{t("clock.none")}</option>
          {CLOCKS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {lengthInWords(seconds)}
            </option>
          ))}
        </select>
      </label>
      {clock && <p class="hint">{t("clock.then")}</p>}
      {groups.length > 0 && (
        <label class="row">
          {t("group")}
          <select value={group ?? ""} onChange={(event) => onChange({ group: event.currentTarget.value })}>
            <option value="">{t("group.none")}</option>
            {groups.map(({ group, name }) => (
              <option key={group} value={group}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {group && (
        <label class="row">
          <input type="checkbox" checked={!!apart} onChange={() => onChange({ apart: !apart })} />
          {t("group.apart")}
        </label>
      )}
    </>
  );
}
