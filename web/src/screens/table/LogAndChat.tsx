import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../connection/types";
import { loadDraft, useDraft } from "../../shared/drafts";
import { t } from "../../shared/locales";
import type { Entry, Place } from "../game";
import { newsInWords } from "./news";
import { nameOf, SeatMark } from "../seats";
import "./log-and-chat.css";

const ANNOUNCED = 20;

interface Props<Line extends Entry> {
  place: Place<unknown, Line>;
  seats: Seat[];
  describe: (line: Line, seats: Seat[]) => string | null;
  opensOn?: "log" | "chat";
}

/** The log and the chat. */
export function LogAndChat<Line extends Entry>({ place, seats, describe, opensOn = "log" }: Props<Line>) {
  const [tab, setTab] = useState(loadDraft(`${place.draftKey}.chat`, "") ? "chat" : opensOn);
  const latest = place.chat.at(-1)?.number ?? -1;
  const [read, setRead] = useState(latest);
  useEffect(() => {
    if (tab === "chat") setRead((before) => Math.max(before, latest));
  }, [tab, latest]);
  const unread = tab === "chat" ? 0 : place.chat.filter((line) => line.number > read).length;
  return (
    <section class="log-chat" aria-label={t("log_and_chat")}>
      <div class="log-chat-tabs">
        <button aria-pressed={tab === "log"} onClick={() => setTab("log")}>
          {t("log")}
        </button>
        <button aria-pressed={tab === "chat"} onClick={() => setTab("chat")}>
          {t("chat")} {unread > 0 && <span class="log-chat-unread">{unread}</span>}
        </button>
      </div>
      {tab === "log" ? (
        <Scroll key="log" label={t("log")}>
          {place.log.map((line, index) => {
            const words = describe(line, seats);
            return (
              words && (
                <p key={`${index} ${words}`} data-key={line.key} translate>
                  {words}
                </p>
              )
            );
          })}
        </Scroll>
      ) : (
        <Chat place={place} seats={seats} />
      )}
      <Announcer {...{ place, seats, describe }} />
    </section>
  );
}

/** A bot does not know names, so it speaks of seats. */
function wordsOf({ seat, text }: { seat: number; text: string }, seats: Seat[]): string {
  return seats[seat]?.kind === "person"
    ? text
    : text.replace(/\{seat:(\d)\}/g, (_, n: string) => nameOf(seats, +n));
}

/** The one voice for screen readers, whichever tab is open: each new line, once. */
function Announcer<Line extends Entry>({ place, seats, describe }: Props<Line>) {
  const [start] = useState({ log: place.log.length, chat: place.chat.at(-1)?.number ?? -1 });
  // Worded once, since a line that changed with a new name or seat would be read out again.
  const said = useRef(new Map<string, string | null>());
  const say = (key: string, words: () => string | null) =>
    said.current.has(key) || said.current.set(key, words());
  place.log.slice(start.log).forEach((line, index) => say(`log ${index}`, () => describe(line, seats)));
  for (const line of place.chat.filter(({ number }) => number > start.chat)) {
    say(`chat ${line.number}`, () => `${line.name}: ${wordsOf(line, seats)}`);
  }
  // Old chat leaves with the rules' say-so here too.
  const standing = new Set(place.chat.map(({ number }) => `chat ${number}`));
  const lines = [...said.current].filter(([key]) => key.startsWith("log") || standing.has(key));
  return (
    <div class="unseen" role="log" aria-label={t("log_and_chat.latest")}>
      {lines.slice(-ANNOUNCED).map(([key, words]) => words && <p key={key}>{words}</p>)}
    </div>
  );
}

function Chat({ place, seats }: { place: Place<unknown>; seats: Seat[] }) {
  const [draft, setDraft] = useDraft(`${place.draftKey}.chat`, "");
  const send = (event: Event) => {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft("");
    void place.say(draft);
  };
  const lines = [...place.chat, ...place.news].sort((a, b) => a.number - b.number);
  return (
    <>
      <Scroll label={t("chat")}>
        {(!lines.length || !place.talk.read) && (
          <p class="log-chat-empty">{t(place.talk.read ? "chat.empty" : "chat.closed")}</p>
        )}
        {lines.map((line, index) =>
          "text" in line ? (
            <p key={line.number}>
              <strong>
                <SeatMark seat={line.seat} /> <bdi>{line.name}</bdi>
              </strong>{" "}
              <bdi key={wordsOf(line, seats)} translate>
                {wordsOf(line, seats)}
              </bdi>
            </p>
          ) : (
            <p key={`news ${index}`} class="log-chat-news">
              {newsInWords(line)}
            </p>
          ),
        )}
      </Scroll>
      {place.token && (
        <form class="log-chat-form" onSubmit={send}>
          <input
            aria-label={t("chat.message")}
            placeholder={t(place.talk.write ? "chat.message" : "chat.silent")}
            disabled={!place.talk.write}
            dir="auto"
            maxLength={500}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button class="button" disabled={!place.talk.write}>
            {t("chat.send")}
          </button>
        </form>
      )}
    </>
  );
}

/** Follows the newest line, unless the reader has scrolled back. */
function Scroll({ label, children }: { label: string; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (element.current && following.current) element.current.scrollTop = element.current.scrollHeight;
  });
  return (
    <div
      ref={element}
      class="log-chat-lines"
      role="group"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget: box }) => {
        following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
      }}
    >
      {children}
    </div>
  );
}
