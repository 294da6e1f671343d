// Every word of the page comes from the catalogues beside this file, one folder a language.
type Catalogue = Record<string, string>;
export type Values = Record<string, string | number>;

const LANGUAGE = "en";
const files = import.meta.glob<Catalogue>("./en/*.json", { eager: true, import: "default" });
const catalogue = Object.assign({}, ...Object.values(files)) as Catalogue;
const plurals = new Intl.PluralRules(LANGUAGE);
const lists = new Intl.ListFormat("en-GB");

/** Fills in each `{name}`. Given a `count`, it prefers the keys `KEY.one` and `KEY.other`. */
export function t(key: string, values: Values = {}): string {
  const form =
    typeof values.count === "number" ? catalogue[`${key}.${plurals.select(values.count)}`] : undefined;
  const text = form ?? catalogue[key];
  if (text === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** "Ada, Ben and Cy". */
export function listOf(items: string[]): string {
  return lists.format(items);
}
