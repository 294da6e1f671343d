import { beforeAll, expect, test, vi } from "vitest";
import { loadLanguage } from "../shared/locales";
import { answerOf, keepAsking } from "./api";

const reply = (status: number, body: object) =>
  Promise.resolve({ response: new Response(null, { status }), ...body });
const refusal = (code: string) => reply(404, { error: { error: { code, message: "No." } } });

beforeAll(loadLanguage);

test.each([502, 521, 530])("a proxy's %i may pass, whatever its body", async (status) => {
  for (const error of [
    "<html>",
    undefined,
    { error: "tunnel" },
    { error: { code: 1033, message: "Tunnel" } },
  ]) {
    await expect(answerOf(reply(status, { error }))).rejects.toMatchObject({
      temporary: true,
      message: "The server cannot be reached.",
    });
  }
});

test("it asks until there is an answer or a lasting refusal", async () => {
  vi.useFakeTimers();
  const replies = [
    () => Promise.reject(new TypeError()),
    () => refusal("too_many"),
    () => reply(200, { data: 7 }),
  ];
  const [onAnswer, lasting] = [vi.fn(), vi.fn(() => refusal("not_found"))];
  keepAsking(() => replies.shift()!(), onAnswer, vi.fn());
  keepAsking(lasting, onAnswer, vi.fn());
  await vi.advanceTimersByTimeAsync(60_000);
  expect(onAnswer).toHaveBeenCalledExactlyOnceWith(7);
  expect(lasting).toHaveBeenCalledOnce();
  vi.useRealTimers();
});
