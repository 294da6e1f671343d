import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TableSocket } from "./socket";

class FakeSocket {
  static all: FakeSocket[] = [];
  sent: Record<string, unknown>[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;
  constructor() {
    FakeSocket.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text) as Record<string, unknown>);
  }
  close() {}
}

const wire = () => FakeSocket.all.at(-1)!;
const hear = (message: object) => wire().onmessage?.({ data: JSON.stringify(message) });
const STALE = { code: "stale", message: "Too late." };

function accept(log: string[] = []) {
  wire().onopen?.();
  hear({ type: "state", version: 1, log, log_from: 0 });
}

function open(onRefusal = vi.fn()) {
  return new TableSocket("table", "token", { onChange: () => {}, onRefusal });
}

beforeEach(() => {
  FakeSocket.all = [];
  localStorage.clear();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
});
afterEach(() => vi.useRealTimers());

test("it asks for patches, and applies them and whole states alike", () => {
  const socket = open();
  accept(["a"]);
  expect(wire().sent).toEqual([{ token: "token", page: true, patches: true }]);
  hear({ type: "patch", patch: { version: 2, log: { 1: "b" } } });
  expect(socket.state).toMatchObject({ version: 2, log: ["a", "b"] });
  hear({ type: "state", version: 3, log: ["c"], log_from: 1 });
  expect(socket.state).toMatchObject({ version: 3, log: ["a", "c"] });
});

test("a patch that does not fit leaves the state alone and opens a new socket", () => {
  const socket = open();
  accept();
  hear({ type: "patch", patch: { version: 2, log: { 5: "x" } } });
  vi.advanceTimersByTime(250);
  expect([socket.state?.version, FakeSocket.all.length]).toEqual([1, 2]);
});

test("a move without an answer is sent again with its id", async () => {
  const socket = open();
  accept();
  const answer = socket.send({ version: 1, move: "pass" });
  const first = wire().sent[1]!;
  wire().onclose?.();
  expect([socket.lost, socket.pendingMove]).toEqual([true, "pass"]);
  vi.advanceTimersByTime(250);
  accept();
  expect(wire().sent[1]).toEqual(first);
  hear({ type: "ack", id: first.id });
  expect([await answer, socket.lost, socket.pendingMove, localStorage.length]).toEqual([
    null,
    false,
    null,
    0,
  ]);
});

test.each(["ack", "error"])("the table after a move is shown with its %s, and not before", (type) => {
  const socket = open();
  accept(["a"]);
  void socket.send({ version: 1, move: "pass" });
  hear({ type: "patch", patch: { version: 2, log: { 1: "b" } } });
  hear({ type: "state", version: 3, log: ["c"], log_from: 2 });
  expect([socket.state?.version, socket.pendingMove]).toEqual([1, "pass"]);
  hear({ type, id: wire().sent[1]!.id, error: STALE });
  expect([socket.state?.log, socket.pendingMove]).toEqual([["a", "b", "c"], null]);
});

test("a move's answer is awaited across a new socket, but not by a page that has nothing to show", () => {
  const socket = open();
  accept(["a"]);
  void socket.send({ version: 1, move: "pass" });
  wire().onclose?.();
  vi.advanceTimersByTime(250);
  accept(["a", "b"]);
  expect(socket.state?.log).toEqual(["a"]);
  const reloaded = open();
  accept(["a", "b"]);
  expect([reloaded.state?.log, reloaded.pendingMove]).toEqual([["a", "b"], "pass"]);
});

test("each of several moves is shown as it is answered", () => {
  const socket = open();
  accept();
  void socket.send({ version: 1, move: "a" }, ["b"]);
  hear({ type: "patch", patch: { version: 2 } });
  hear({ type: "ack", id: wire().sent[1]!.id });
  expect([socket.state?.version, socket.pendingMove]).toEqual([2, "b"]);
});

test("moves made offline outlast the page, go in order, and stop at a refusal", () => {
  const before = open();
  void before.send({ version: 1, move: "a" }, ["b", "c"]);
  before.close();
  const onRefusal = vi.fn();
  open(onRefusal);
  accept();
  hear({ type: "ack", id: wire().sent[1]!.id });
  hear({ type: "error", id: wire().sent[2]!.id, error: STALE });
  expect(wire().sent.slice(1)).toMatchObject([
    { version: 1, move: "a" },
    { version: 2, move: "b" },
  ]);
  expect(onRefusal).toHaveBeenCalledExactlyOnceWith(STALE, { version: 1, move: "a" });
  expect(localStorage.length).toBe(0);
});

test("a socket that does not answer a ping is replaced", () => {
  const socket = open();
  accept();
  vi.advanceTimersByTime(15_000);
  expect([wire().sent.at(-1), socket.lost]).toEqual([{ type: "ping" }, false]);
  vi.advanceTimersByTime(8_250);
  expect([FakeSocket.all.length, socket.lost]).toEqual([2, true]);
});

test("a dead token is not tried again", () => {
  const socket = open();
  hear({ type: "error", id: null, error: { code: "bad_token", message: "No." } });
  vi.advanceTimersByTime(60_000);
  socket.probe();
  expect([socket.failure?.code, FakeSocket.all.length]).toEqual(["bad_token", 1]);
});
