import { language } from "./locales";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

function inUnit(unit: string, count: number, unitDisplay: "long" | "short"): string {
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay }).format(count);
}

/** A clock's whole length, exactly: "3 days", "90 seconds". */
export function lengthInWords(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? UNITS[3];
  return inUnit(unit, seconds / size, "long");
}

/** Never more than is left, so that nobody counts on time that they do not have. */
export function timeLeft(seconds: number, display: "long" | "short" = "long"): string {
  if (display === "short" && seconds < 600)
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [unit, size] = UNITS.find(([, size]) => seconds >= (size === 86_400 ? 3 : 2) * size) ?? UNITS[3];
  return inUnit(unit, Math.floor(seconds / size), display);
}

/** The last tenth of a clock, and of a short one the last quarter. */
export function isRunningOut(left: number, whole: number): boolean {
  return left <= Math.max(whole / 10, Math.min(whole / 4, 30));
}

export function dayInWords(moment: string): string {
  const day = new Date(moment);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(language === "en" ? "en-GB" : language, {
    day: "numeric",
    month: "short",
    year,
  });
}
