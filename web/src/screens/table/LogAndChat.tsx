import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../connection/types";
import { loadDraft } from "../../shared/drafts";
import { t } from "../../shared/locales";
import type { Entry, Place } from "../game";
import { Chat } from "./Chat";
import { ChatBubble, useInSight } from "./ChatBubble";
import { useChatWords, useLogWords, type Describe } from "./history";
import { Scroll } from "./Scroll";
import "./log-and-chat.css";

const ANNOUNCED = 20;

interface Props<Line extends Entry> {
  place: Place<unknown, Line>;
  seats: Seat[];
  describe: Describe<Line>;
  opensOn?: "log" | "chat";
  /** Stands at the head of the chat, while the rules hide some of it. */
  chatNote?: string;
}

/** The log and the chat. While they are scrolled out of sight, a button raises them over the table. */
export function LogAndChat<Line extends Entry>({
  place,
  seats,
  describe,
  opensOn = "log",
  chatNote,
}: Props<Line>) {
  const [tab, setTab] = useState(loadDraft(`${place.draftKey}.chat`, "") ? "chat" : opensOn);
  const [raised, setRaised] = useState(false);
  const element = useRef<HTMLElement>(null);
  const inSight = useInSight(element);
  const logWords = useLogWords(seats, describe);
  const latest = place.chat.at(-1)?.number ?? -1;
  const [read, setRead] = useState(latest);
  const reading = tab === "chat" && inSight;
  useEffect(() => {
    if (reading) setRead((before) => Math.max(before, latest));
  }, [reading, latest]);
  const unread = reading ? [] : place.chat.filter((line) => line.number > read);
  const raise = () => {
    setTab("chat");
    setRaised(true);
    element.current?.focus({ preventScroll: true });
  };
  return (
    <section
      ref={element}
      class={`log-chat ${raised ? "raised" : ""}`}
      aria-label={t("log_and_chat")}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && setRaised(false)}
    >
      <div class="log-chat-tabs">
        <button aria-pressed={tab === "log"} onClick={() => setTab("log")}>
          {t("log")}
        </button>
        <button aria-pressed={tab === "chat"} onClick={() => setTab("chat")}>
          {t("chat")} {unread.length > 0 && <span class="log-chat-unread">{unread.length}</span>}
        </button>
        {raised && (
          <button class="log-chat-close" aria-label={t("close")} onClick={() => setRaised(false)}>
            ×
          </button>
        )}
      </div>
      {tab === "log" ? (
        <Scroll key="log" label={t("log")}>
          {place.log.map((line, index) => {
            const words = logWords(line, index);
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
        <Chat place={place} seats={seats} note={chatNote} />
      )}
      {!inSight && !raised && (place.token || latest >= 0) && (
        <ChatBubble unread={unread} seats={seats} onOpen={raise} />
      )}
      <Announcer {...{ place, seats, describe }} />
    </section>
  );
}

/** The one voice for screen readers, whichever tab is open: each new line, once. */
function Announcer<Line extends Entry>({ place, seats, describe }: Props<Line>) {
  const [start] = useState({ log: place.log.length, chat: place.chat.at(-1)?.number ?? -1 });
  const [logWords, chatWords] = [useLogWords(seats, describe), useChatWords(seats)];
  // Worded once, since a line that changed with a new name or seat would be read out again.
  const said = useRef(new Map<string, string | null>());
  const say = (key: string, words: () => string | null) =>
    said.current.has(key) || said.current.set(key, words());
  place.log
    .slice(start.log)
    .forEach((line, index) => say(`log ${index}`, () => logWords(line, start.log + index)));
  for (const line of place.chat.filter(({ number }) => number > start.chat)) {
    say(`chat ${line.number}`, () => `${line.name}: ${chatWords(line)}`);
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
