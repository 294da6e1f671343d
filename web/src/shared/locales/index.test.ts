import { expect, test, vi } from "vitest";

vi.mock("./fr/errors.games.json", () => ({
  default: {
    "test.visit": "Une visite {place} demande {cards}.",
    "test.park": "au Parc",
    "test.cards.one": "{count} carte",
    "test.cards.other": "{count} cartes",
  },
}));

async function speaking(language: string) {
  vi.resetModules();
  localStorage.setItem("worldsfair.language", JSON.stringify(language));
  const locales = await import(".");
  await locales.loadLanguage();
  return locales;
}

const park = { key: "test.park", message: "the Park", values: {} };
const cards = (count: number) => ({ key: "test.cards", message: "cards", values: { count } });
const visit = { key: "test.visit", message: "In English.", values: { place: park, cards: cards(2) } };

test("English shows the server's own sentence", async () => {
  expect((await speaking("en")).fromServer(visit)).toBe("In English.");
});

test("a message is translated by its key, with its values, plurals and rule", async () => {
  const { fromServer } = await speaking("fr");
  expect(fromServer(visit)).toBe("Une visite au Parc demande 2 cartes.");
  const values = { place: ["{cards}", park], cards: cards(1), rule: "B18" };
  expect(fromServer({ ...visit, values })).toBe("Une visite {cards}, au Parc demande 1 carte. (règle B18)");
});

test.each(["test.unknown", "constructor"])("the key %s, with no translation, stays English", async (key) => {
  const { fromServer } = await speaking("fr");
  expect(fromServer({ key, message: "No. (rule B1)", values: { rule: "B1" } })).toBe("No. (rule B1)");
});

test("a language that the page lacks gives English, with its plurals and lists", async () => {
  const { t, listOf } = await speaking("xx");
  expect([1, 2].map((count) => t("lobby.waiting", { count }))).toEqual([
    "Waiting for one more",
    "Waiting for 2 more",
  ]);
  expect(listOf(["Ada", "Ben", "Cy"])).toBe("Ada, Ben and Cy");
});
