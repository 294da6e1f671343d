import { patched } from "./patch";
import type { Problem, State } from "./types";

type Incoming =
  | ({ type: "state" } & State)
  | { type: "patch"; patch: unknown }
  | { type: "ack"; id: string }
  | { type: "error"; id: string | null; error: Problem }
  | { type: "pong" };

type Outgoing = { version: number; move: string } | { version: number; undo: true } | { say: string };

const PING_MS = 15_000;
const SILENCE_MS = 8_000;
const LONGEST_WAIT_MS = 4_000;
const FINAL = ["bad_token", "not_found", "damaged", "invalid"];

/** `crypto.randomUUID` is missing on plain HTTP, but this is not. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** One seat's socket. It reconnects by itself, and sends again what was not answered: the id makes that count once. */
export class TableSocket {
  /** Its log is whole, though the server sends only what is new. */
  state: State | null = null;
  lost = false;
  failure: Problem | null = null;

  private socket: WebSocket | null = null;
  private joined = false;
  private unanswered = new Map<string, { body: Outgoing; settle: (refusal: Problem | null) => void }>();
  private attempts = 0;
  private timer = 0;
  private awaitingReply = false;

  constructor(
    private table: string,
    readonly token: string | null,
    private onChange: () => void,
  ) {
    this.connect();
  }

  get pendingMove(): string | null {
    return [...this.unanswered.values()].flatMap(({ body }) => ("move" in body ? body.move : []))[0] ?? null;
  }

  /** Resolves to null once it is on disk, or to why it was refused. */
  send(body: Outgoing): Promise<Problem | null> {
    return new Promise((settle) => {
      const id = newId();
      this.unanswered.set(id, { body, settle });
      if (this.joined) this.transmit({ id, ...body });
      this.onChange();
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

  private connect(): void {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.table}/live`);
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, page: true, patches: true }));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data as string) as Incoming);
    socket.onclose = () => this.reconnect();
    this.after(SILENCE_MS, () => this.reconnect());
  }

  private reconnect(): void {
    this.close();
    this.lost = true;
    this.after(Math.min(250 * 2 ** this.attempts++, LONGEST_WAIT_MS), () => this.connect());
    this.onChange();
  }

  private transmit(message: object): void {
    this.socket?.send(JSON.stringify(message));
    if (!this.awaitingReply) this.after(SILENCE_MS, () => this.reconnect());
    this.awaitingReply = true;
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, ms);
  }

  private receive(message: Incoming): void {
    this.awaitingReply = false;
    this.after(PING_MS, () => this.probe());
    if (message.type === "pong") return;
    if (message.type === "state") {
      const before = this.state?.log ?? [];
      const same = !message.log.length && message.log_from === before.length;
      this.state = {
        ...message,
        log: same ? before : [...before.slice(0, message.log_from), ...message.log],
      };
      if (!this.joined) this.resume();
    } else if (message.type === "patch") {
      try {
        this.state = patched(this.state, message.patch) as State;
      } catch {
        return this.reconnect(); // A new socket starts from a whole state.
      }
    } else if (message.id !== null) {
      this.unanswered.get(message.id)?.settle(message.type === "error" ? message.error : null);
      this.unanswered.delete(message.id);
    } else if (message.type === "error" && FINAL.includes(message.error.code)) {
      this.failure = message.error;
      this.close();
    }
    this.onChange();
  }

  private resume(): void {
    this.joined = true;
    this.lost = false;
    this.attempts = 0;
    for (const [id, { body }] of this.unanswered) this.transmit({ id, ...body });
  }
}
