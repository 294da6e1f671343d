// An edition's values, in a player's words.
import { t } from "../../../shared/locales";
import { cardName } from "./cards";

export function nameOfValue(section: string, key: string): string {
  if (section === "architects") return t(`bruxelles.edition.architects.${key}`);
  if (section === "tracks" || section === "bonuses")
    return t(`bruxelles.edition.${section}`, { track: t(`bruxelles.track.${key}`) });
  return t("bruxelles.edition.copies", { card: cardName(key) });
}

export function wordForValue(section: string, value: string): string {
  return section === "bonuses" ? t(`bruxelles.half.${value}.for`) : value;
}
