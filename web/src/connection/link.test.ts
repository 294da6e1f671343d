import { expect, test } from "vitest";
import { repairedAddress, seatsLink } from "./link";

const repaired = (address: string) => repairedAddress(new URL(address, "http://fair.test"));

test.each(["", ")", ".", ").", "%29", ",", "%C2%BB", "!"])("a link loses a final %j", (extra) => {
  expect(repaired(`/t/ab12#seat=x-_1${extra}`)).toBe("/t/ab12#seat=x-_1");
  expect(repaired(`/t/ab12%23invite=x1${extra}`)).toBe("/t/ab12#invite=x1");
  expect(repaired(`/%23player%3Dx1${extra}`)).toBe("/#player=x1");
  expect(repaired(`/g/ab12%2523invite=x1${extra}`)).toBe("/g/ab12#invite=x1");
  expect(repaired(`/t/ab12#watch${extra}`)).toBe("/t/ab12#watch");
  expect(repaired(`/t/ab12/screen${extra}`)).toBe("/t/ab12/screen");
});

test.each(["%23seat%3Da%26seat%3db", "%2523seat=a&seat=b", "#seat=a&amp;seat=b"])("%s is decoded", (end) => {
  expect(repaired(`/t/ab12${end}`)).toBe(seatsLink("ab12", ["a", "b"]));
});

test.each(["/t/ab12#seat=older_-", "/t/ab12/replay#review", "/t/ab12?from=chat#watch", "/learn/x", "/"])(
  "%s stays as it is",
  (address) => expect(repaired(address)).toBe(address),
);
