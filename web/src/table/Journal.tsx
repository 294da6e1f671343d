import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../connection/types";
import { t } from "../locales";
import type { Entry, Place } from "./game";
import { nameOf, SeatName } from "./seats";
import "./journal.css";

interface Props<Line extends Entry> {
  place: Place<unknown, Line>;
  seats: Seat[];
  describe: (line: Line, seats: Seat[]) => string | null;
  opensOn?: "log" | "chat";
}

/** The log and the chat. */
export function Journal<Line extends Entry>({ place, seats, describe, opensOn = "log" }: Props<Line>) {
  const [tab, setTab] = useState(opensOn);
  const latest = place.chat.at(-1)?.number ?? -1;
  const [read, setRead] = useState(latest);
  useEffect(() => {
    if (tab === "chat") setRead((before) => Math.max(before, latest));
  }, [tab, latest]);
  const unread = tab === "chat" ? 0 : place.chat.filter((line) => line.number > read).length;
  return (
    <section class="journal" aria-label={t("journal")}>
      <div class="journal-tabs">
        <button aria-pressed={tab === "log"} onClick={() => setTab("log")}>
          {t("log")}
        </button>
        <button aria-pressed={tab === "chat"} onClick={() => setTab("chat")}>
          {t("chat")} {unread > 0 && <span class="journal-unread">{unread}</span>}
        </button>
      </div>
      {tab === "log" ? (
        <Scroll key="log" label={t("log")}>
          {place.log.map((line, index) => {
            const words = describe(line, seats);
            return (
              words && (
                <p key={index} data-key={line.key}>
                  {words}
                </p>
              )
            );
          })}
        </Scroll>
      ) : (
        <Chat place={place} seats={seats} />
      )}
    </section>
  );
}

function Chat({ place, seats }: { place: Place<unknown>; seats: Seat[] }) {
  const [draft, setDraft] = useState("");
  const send = async (event: Event) => {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft("");
    if (!(await place.say(draft))) setDraft((since) => since || draft);
  };
  // A bot does not know names, so it speaks of seats.
  const wordsOf = ({ seat, text }: { seat: number; text: string }) =>
    seats[seat]?.kind === "bot" ? text.replace(/\{seat:(\d)\}/g, (_, n: string) => nameOf(seats, +n)) : text;
  return (
    <>
      <Scroll label={t("chat")}>
        {!place.chat.length && (
          <p class="journal-empty">{t(place.talk.read ? "chat.empty" : "chat.closed")}</p>
        )}
        {place.chat.map((line) => (
          <p key={line.number}>
            <SeatName seats={seats} seat={line.seat} /> <bdi>{wordsOf(line)}</bdi>
          </p>
        ))}
      </Scroll>
      {place.seat !== null && (
        <form class="journal-form" onSubmit={(event) => void send(event)}>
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
      class="journal-lines"
      role="log"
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
