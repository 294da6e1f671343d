import { Fragment } from "preact";
import type { Seat } from "../../connection/types";
import { useDraft } from "../../shared/drafts";
import { t } from "../../shared/locales";
import { notify } from "../../shared/notices";
import type { Place } from "../game";
import { SeatMark } from "../seats";
import { useChatWords } from "./history";
import { newsInWords } from "./news";
import { Scroll } from "./Scroll";

const LONGEST_LINE = 500;

export function Chat({ place, seats, note }: { place: Place<unknown>; seats: Seat[]; note?: string }) {
  const [draft, setDraft] = useDraft(`${place.draftKey}.chat`, "");
  const send = (event: Event) => {
    event.preventDefault();
    if (!draft.trim()) return;
    const over = [...draft.trim()].length - LONGEST_LINE;
    if (over > 0) return notify(t("chat.too_long", { most: LONGEST_LINE, over }));
    setDraft("");
    void place.say(draft);
  };
  const wordsOf = useChatWords(seats);
  const firstOfRounds = place.chat.filter(({ round }, index) => round > (place.chat[index - 1]?.round ?? 0));
  const lines = [...place.chat, ...place.news].sort((a, b) => a.number - b.number);
  return (
    <>
      <Scroll label={t("chat")}>
        {(!lines.length || !place.talk.read || note) && (
          <p class="log-chat-empty">{place.talk.read ? (note ?? t("chat.empty")) : t("chat.closed")}</p>
        )}
        {lines.map((line, index) =>
          "text" in line ? (
            <Fragment key={line.number}>
              {firstOfRounds.includes(line) && (
                <p class="log-chat-round">{t("home.round", { round: line.round })}</p>
              )}
              <p>
                <strong>
                  <SeatMark seat={line.seat} /> <bdi>{line.name}</bdi>
                </strong>{" "}
                <bdi key={wordsOf(line)} translate>
                  {wordsOf(line)}
                </bdi>
              </p>
            </Fragment>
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
