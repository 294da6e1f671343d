// Days as the server spells them, YYYY-MM-DD, by the player's own calendar.
import { language } from "../../shared/locales";

export const FIRST_DAY = "2025-01-01";

const spelled = (date: Date) => date.toISOString().slice(0, 10);

export function today(now = new Date()): string {
  return spelled(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));
}

export function dayInWords(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language === "en" ? "en-GB" : language, {
    ...parts,
    timeZone: "UTC",
  });
}

/** The first day of the month that is `months` after this day's. */
export function monthOf(day: string, months = 0): string {
  const date = new Date(day);
  return spelled(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months)));
}

/** Whole weeks from Monday, which may begin and end in other months. */
export function weeksOf(month: string): string[] {
  const date = new Date(month);
  date.setUTCDate(1 - ((date.getUTCDay() + 6) % 7));
  const days: string[] = [];
  while (days.length % 7 || spelled(date) < monthOf(month, 1)) {
    days.push(spelled(date));
    date.setUTCDate(date.getUTCDate() + 1);
  }
  return days;
}
