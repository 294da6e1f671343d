import { randomId } from "../shared/ids";
import { load, save } from "../shared/storage";
import { patched } from "./patch";
import type { Problem, Shapes, State } from "./types";

type Outgoing = Omit<Shapes["Move"], "id"> | Omit<Shapes["SocketUndo"], "id"> | Omit<Shapes["Say"], "id">;

/** A message that has no answer yet, and the moves that are to follow it. */
interface Unanswered {
  body: Outgoing;
  rest: string[];
}

type Settle = (refusal: Problem | null) => void;

interface Listener {
  onChange: () => void;
  /** For a message of an earlier visit, which nobody awaits. */
  onRefusal: (refusal: Problem, body: Outgoing) => void;
}

const PING_MS = 15_000;
const SILENCE_MS = 8_000;
const LONGEST_WAIT_MS = 4_000;
const FINAL = ["bad_token", "not_found", "damaged", "invalid"];

/**
 * One seat's socket. It reconnects by itself, and sends again what was not answered, after a reload too.
 * A message's id makes that count once.
 */
export class TableSocket {
  /**
   * What to show. It waits for a move's answer, or the next question would be shown with buttons that do nothing.
   * Its log is whole, though the server sends only what is new.
   */
  state: State | null = null;
  /** The version at which this seat's last move or undo was answered. */
  movedTo = 0;
  lost = false;
  failure: Problem | null = null;

  private latest: State | null = null;
  private socket: WebSocket | null = null;
  private joined = false;
  private unanswered = new Map<string, Unanswered & { settle: Settle }>();
  private attempts = 0;
  private timer = 0;
  private awaitingReply = false;

  constructor(
    private table: string,
    readonly token: string | null,
    private listener: Listener,
  ) {
    for (const [id, kept] of Object.entries(this.stored())) {
      const settle: Settle = (refusal) => refusal && listener.onRefusal(refusal, kept.body);
      this.unanswered.set(id, { ...kept, settle });
    }
    this.connect();
  }

  get pendingMove(): string | null {
    return [...this.unanswered.values()].flatMap(({ body }) => ("move" in body ? body.move : []))[0] ?? null;
  }

  /** Resolves to null once it and the moves in `rest` are on disk, or to why one was refused. */
  send(body: Outgoing, rest: string[] = []): Promise<Problem | null> {
    return new Promise((settle) => {
      this.enqueue(randomId(), { body, rest }, settle);
      this.listener.onChange();
    });
  }

  /** For when the device wakes or finds a network: a socket may be dead without knowing it. */
  probe(): void {
    if (this.joined) this.transmit({ type: "ping" });
    else if (!this.socket && !this.failure) this.connect();
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.joined = this.awaitingReply = false;
  }

  private enqueue(id: string, { body, rest }: Unanswered, settle: Settle): void {
    this.unanswered.set(id, { body, rest, settle });
    this.store(id, { body, rest });
    if (this.joined) this.transmit({ id, ...body });
  }

  private answered(id: string, refusal: Problem | null): void {
    const sent = this.unanswered.get(id);
    this.unanswered.delete(id);
    this.store(id, undefined);
    if (!sent) return;
    if ("version" in sent.body) {
      this.state = this.latest;
      if (!refusal) this.movedTo = this.latest?.version ?? 0;
    }
    const [move, ...rest] = sent.rest;
    if (refusal || move === undefined || !("version" in sent.body)) return sent.settle(refusal);
    // Two tabs that carry on the same moves must give them the same ids.
    this.enqueue(`${id}+`, { body: { version: sent.body.version + 1, move }, rest }, sent.settle);
  }

  private get storageKey(): string {
    return `unanswered.${this.table}.${this.token}`;
  }

  private stored(): Record<string, Unanswered> {
    return load(this.storageKey, {});
  }

  /** Changes only this message, since another tab may have its own there. */
  private store(id: string, message: Unanswered | undefined): void {
    const all = this.stored();
    if (message) all[id] = message;
    else delete all[id];
    save(this.storageKey, Object.keys(all).length ? all : null);
  }

  private connect(): void {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.table}/live`);
    this.socket = socket;
    const hello: Shapes["Hello"] = { token: this.token, page: true, patches: true };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data as string) as Shapes["ServerMessage"]);
    socket.onclose = () => this.reconnect();
    this.after(SILENCE_MS, () => this.reconnect());
  }

  private reconnect(): void {
    this.close();
    this.lost = true;
    this.after(Math.min(250 * 2 ** this.attempts++, LONGEST_WAIT_MS), () => this.connect());
    this.listener.onChange();
  }

  private transmit(message: Shapes["ClientMessage"]): void {
    this.socket?.send(JSON.stringify(message));
    if (!this.awaitingReply) this.after(SILENCE_MS, () => this.reconnect());
    this.awaitingReply = true;
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, ms);
  }

  private receive(message: Shapes["ServerMessage"]): void {
    this.awaitingReply = false;
    this.after(PING_MS, () => this.probe());
    if (message.type === "pong") return;
    if (message.type === "state") {
      const before = this.latest?.log ?? [];
      const same = !message.log.length && message.log_from === before.length;
      this.latest = {
        ...message,
        log: same ? before : [...before.slice(0, message.log_from), ...message.log],
      };
      if (!this.joined) this.resume();
    } else if (message.type === "patch") {
      try {
        this.latest = patched(this.latest, message.patch) as State;
      } catch {
        return this.reconnect(); // A new socket starts from a whole state.
      }
    } else if (message.id !== null) {
      this.answered(String(message.id), message.type === "error" ? message.error : null);
    } else if (message.type === "error" && FINAL.includes(message.error.code)) {
      this.failure = message.error;
      this.close();
    }
    if (!this.state || !this.pendingMove) this.state = this.latest;
    this.listener.onChange();
  }

  private resume(): void {
    this.joined = true;
    this.lost = false;
    this.attempts = 0;
    for (const [id, { body }] of this.unanswered) this.transmit({ id, ...body });
  }
}
