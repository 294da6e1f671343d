// Every word of the page comes from the catalogues beside this file, one folder a language.
import { recall, remember } from "../storage";

type Catalogue = Record<string, string>;
export type Values = Record<string, string | number>;

const SOURCE = "en";
const files = import.meta.glob<Catalogue>("./*/*.json", { import: "default" });
const folderOf = (path: string) => path.split("/")[1]!;

export const LANGUAGES = [...new Set(Object.keys(files).map(folderOf))];
export const language =
  [recall("language", ""), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]!])].find((tag) =>
    LANGUAGES.includes(tag),
  ) ?? SOURCE;

const catalogue: Catalogue = {};
/** The server speaks English. Its sentences are known by their templates, in which {0} stands for any words. */
let serverWords: [template: RegExp, translation: string][] = [];
const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);

export async function loadLanguage(): Promise<void> {
  document.documentElement.lang = language;
  const loading = Object.entries(files)
    .filter(([path]) => folderOf(path) === language)
    .map(async ([path, load]) => {
      if (path.endsWith("/server.json")) serverWords = templates(await load());
      else Object.assign(catalogue, await load());
    });
  await Promise.all(loading);
}

/** The most specific come first, after the one that only adds a rule's number to any sentence. */
function templates(words: Catalogue): typeof serverWords {
  return Object.entries(words)
    .sort(([a], [b]) => Number(b.startsWith("{0} (")) - Number(a.startsWith("{0} (")) || b.length - a.length)
    .map(([english, translation]) => {
      const pattern = english.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\{\d\}/g, "(.*?)");
      return [new RegExp(`^${pattern}$`, "s"), translation];
    });
}

export function chooseLanguage(chosen: string): void {
  remember("language", chosen);
  location.reload();
}

/** A language's name in that language. */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** Fills in each `{name}`. Given a `count`, it prefers the keys `KEY.one` and `KEY.other`. */
export function t(key: string, values: Values = {}): string {
  const { count } = values;
  const form =
    typeof count === "number" && (catalogue[`${key}.${plurals.select(count)}`] ?? catalogue[`${key}.other`]);
  const text = form || catalogue[key];
  if (text === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** A sentence of the server's, in the player's language. Sentences inside it are translated too. */
export function fromServer(sentence: string): string {
  for (const [template, translation] of serverWords) {
    const found = template.exec(sentence);
    if (found)
      return translation.replace(/\{(\d)\}/g, (_, index: string) => fromServer(found[+index + 1] ?? ""));
  }
  return sentence;
}

/** "Ada, Ben and Cy". */
export function listOf(items: string[]): string {
  return lists.format(items);
}
