import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat, Shapes } from "../../connection/types";
import { t } from "../../shared/locales";
import { useChatWords } from "./history";

const QUOTED_MS = 6000;

export function useInSight(element: RefObject<Element | null>): boolean {
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setInSight(seen.at(-1)!.intersectionRatio >= 0.4), {
      threshold: 0.4,
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return inSight;
}

interface Props {
  unread: Shapes["ChatLine"][];
  seats: Seat[];
  onOpen: () => void;
}

/** Stands for a chat that is out of sight, and quotes each new line for a moment. */
export function ChatBubble({ unread, seats, onOpen }: Props) {
  const wordsOf = useChatWords(seats);
  const newest = unread.at(-1);
  const number = newest?.number;
  const [quoted, setQuoted] = useState(number);
  useEffect(() => {
    const timer = setTimeout(() => setQuoted(number), QUOTED_MS);
    return () => clearTimeout(timer);
  }, [number]);
  return (
    <div class="chat-bubble">
      {newest && number !== quoted && (
        <p class="paper" aria-hidden="true">
          <strong>
            <bdi>{newest.name}</bdi>
          </strong>{" "}
          <bdi>{wordsOf(newest)}</bdi>
        </p>
      )}
      <button
        aria-label={t(newest ? "chat.open.unread" : "chat.open", { count: unread.length })}
        onClick={onOpen}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z" />
        </svg>
        {newest && <span class="log-chat-unread">{unread.length}</span>}
      </button>
    </div>
  );
}
