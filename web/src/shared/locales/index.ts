// Every word of the page comes from the catalogues beside this file, one folder a language.
import { load, save } from "../storage";

type Catalogue = Record<string, string>;
export type Values = Record<string, string | number>;

type ServerValue = string | number | ServerMessage | ServerValue[];

/** What the server's messages must have to be translated. The compiler holds its errors to this. */
interface ServerMessage {
  message: string;
  key?: string;
  values?: Record<string, ServerValue>;
}

const SOURCE = "en";
const files = import.meta.glob<Catalogue>("./*/*.json", { import: "default" });
const folderOf = (path: string) => path.split("/")[1]!;

export const LANGUAGES = [...new Set(Object.keys(files).map(folderOf))];
export const language =
  [load("language", ""), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]!])].find((tag) =>
    LANGUAGES.includes(tag),
  ) ?? SOURCE;

const catalogue = Object.create(null) as Catalogue;
const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);

export async function loadLanguage(): Promise<void> {
  document.documentElement.lang = language;
  const loading = Object.entries(files)
    .filter(([path]) => folderOf(path) === language)
    .map(async ([, read]) => Object.assign(catalogue, await read()));
  await Promise.all(loading);
}

export function chooseLanguage(chosen: string): void {
  save("language", chosen);
  location.reload();
}

/** A language's name in that language. */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** Given a `count`, it prefers the keys `KEY.one` and `KEY.other`. */
function templateOf(key: string, count: unknown): string | undefined {
  if (typeof count !== "number") return catalogue[key];
  return catalogue[`${key}.${plurals.select(count)}`] ?? catalogue[`${key}.other`] ?? catalogue[key];
}

/** Fills in each `{name}`. */
export function t(key: string, values: Values = {}): string {
  const text = templateOf(key, values.count);
  if (text === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** A sentence of the server's in the player's language, or in English if its key has no translation. */
export function fromServer({ message, key = "", values = {} }: ServerMessage): string {
  const template = language === SOURCE ? undefined : templateOf(key, values.count);
  if (template === undefined) return message;
  const words = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, inWords(value)]));
  const sentence = t(key, words);
  return words.rule && !template.includes("{rule}")
    ? t("with_rule", { sentence, rule: words.rule })
    : sentence;
}

function inWords(value: ServerValue): string | number {
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  return typeof value === "object" ? fromServer(value) : value;
}

/** "Ada, Ben and Cy". */
export function listOf(items: string[]): string {
  return lists.format(items);
}
