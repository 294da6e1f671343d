import { useState } from "preact/hooks";
import { answerOf, reasonOf } from "../../connection/api";
import { notify } from "../../shared/notices";

interface Page<Table> {
  tables: Table[];
  next: number | null;
}

/** The tables of a list's later pages, and what fetches one page more. */
export function useOlder<Table>(
  second: number | null | undefined,
  fetchPage: (page: number) => Parameters<typeof answerOf<Page<Table>>>[0],
): [Table[], (() => void) | null] {
  const [fetched, setFetched] = useState<Page<Table> | null>(null);
  const [tables, next] = fetched ? [fetched.tables, fetched.next] : [[], second];
  const more = (page: number) =>
    answerOf(fetchPage(page)).then(
      (older) => setFetched({ tables: [...tables, ...older.tables], next: older.next }),
      (error) => notify(reasonOf(error)),
    );
  return [tables, next ? () => void more(next) : null];
}
