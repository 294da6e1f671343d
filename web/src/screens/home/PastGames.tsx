import { useState } from "preact/hooks";
import { dayInWords } from "../../shared/durations";
import { language, t } from "../../shared/locales";
import { gameNamed } from "../registry";
import { Sitters, type Listed } from "./TableTile";
import "./history.css";

const [RESULTS_AT_FIRST, BOOKS_AT_FIRST, AT_A_TIME] = [5, 4, 24];

interface Props {
  tables: Listed[];
  more: (() => void) | null;
}

/** Results, and a shelf of the games that left a book. */
export function PastGames({ tables, more }: Props) {
  const [extra, setExtra] = useState(0);
  const books = tables.filter(({ cards, deleted }) => cards.length && !deleted);
  const results = tables.filter((table) => !books.includes(table));
  const hidden = results.length > RESULTS_AT_FIRST + extra || books.length > BOOKS_AT_FIRST + extra;
  const showMore = () => {
    if (!hidden) more?.();
    setExtra(extra + AT_A_TIME);
  };
  return (
    <>
      {results.length > 0 && (
        <ul class="results paper" aria-label={t("history.results")}>
          {results.slice(0, RESULTS_AT_FIRST + extra).map((table) => (
            <Result key={table.table} table={table} />
          ))}
        </ul>
      )}
      {books.length > 0 && (
        <ul class="shelf" aria-label={t("history.books")}>
          {books.slice(0, BOOKS_AT_FIRST + extra).map((table) => (
            <Book key={table.table} table={table} />
          ))}
        </ul>
      )}
      {(hidden || more) && (
        <button class="button quiet" onClick={showMore}>
          {t("history.more")}
        </button>
      )}
    </>
  );
}

function Result({ table }: { table: Listed }) {
  const { seat, seats, result, status, deleted } = table;
  const won = seat !== null && result?.winners.includes(seat);
  const place = gameNamed(table.game).Keepsake ? null : (seats[seat ?? -1]?.place ?? (won ? 1 : null));
  const notes = [
    dayInWords(table.updated),
    status === "abandoned" && t("history.abandoned"),
    deleted && t("history.deleted"),
    table.marked && t("history.marked"),
  ];
  const Row = deleted ? "div" : "a";
  return (
    <li>
      <Row class="result" href={deleted ? undefined : `/t/${table.table}`}>
        <Medal place={place} />
        <span>
          <strong>{t(`${table.game}.title`)}</strong> <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
        <Sitters table={table} />
      </Row>
    </li>
  );
}

const ordinals = new Intl.PluralRules(language, { type: "ordinal" });

export function Medal({ place }: { place: number | null }) {
  return (
    <span class="medal" data-place={place}>
      {place && t(`place.${ordinals.select(place)}_th`, { place })}
    </span>
  );
}

function Book({ table }: { table: Listed }) {
  const { Keepsake } = gameNamed(table.game);
  return (
    <li>
      <a class="book" href={`/t/${table.table}#book`}>
        <span class="book-cover" aria-hidden="true">
          {Keepsake && <Keepsake deck={table.deck} cards={table.cards} />}
        </span>
        <span>
          <strong>{t(table.result?.winners.length ? "history.book.won" : "history.book.lost")}</strong>{" "}
          <small>{dayInWords(table.updated)}</small>
        </span>
        <Sitters table={table} />
      </a>
    </li>
  );
}
