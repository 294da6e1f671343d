import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HouseRule } from "../../connection/types";
import { t } from "../../shared/locales";
import { Rules } from "./Rules";
import "./table.css";

interface Props {
  game: string;
  houseRules: HouseRule[];
  /** Where the top bar leads back to, if not home. */
  back?: { href: string; label: string };
  /** For the top bar, before Rules. */
  buttons?: ComponentChildren;
  /** A strip under the top bar, which stays in sight. */
  banner?: ComponentChildren;
  /** Without the top bar. */
  bare?: boolean;
  children: ComponentChildren;
}

/** The page around a table, a replay or a lesson. A game fills what is left below `--bar`. */
export function Frame({
  game,
  houseRules,
  back = { href: "/", label: t("home") },
  buttons,
  banner,
  bare,
  children,
}: Props) {
  const [rules, setRules] = useState(false);
  const [height, setHeight] = useState<number | null>(null);
  const head = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setHeight(head.current?.offsetHeight ?? null));
    observer.observe(head.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      class={`table-page ${bare ? "bare" : ""}`}
      data-game={game}
      style={height ? { "--bar": `${height}px` } : {}}
    >
      <header ref={head} class="table-head">
        <div class="top-bar">
          <a class="top-home" href={back.href} target="_top">
            <span aria-hidden="true">‹</span> <span>{back.label}</span>
          </a>
          <h1>{t(`${game}.title`)}</h1>
          <nav>
            {buttons}
            <button onClick={() => setRules(true)}>{t("rules")}</button>
          </nav>
        </div>
        {banner}
      </header>
      <main>{children}</main>
      {rules && <Rules game={game} houseRules={houseRules} onClose={() => setRules(false)} />}
    </div>
  );
}

/** A page with nothing on it yet, or nothing to show. */
export function Waiting({ words, children }: { words: string; children?: ComponentChildren }) {
  return (
    <main class="waiting">
      <h1 aria-live="polite">{words}</h1>
      {children}
    </main>
  );
}

export function ErrorPage({ words, children }: { words: string; children?: ComponentChildren }) {
  return (
    <Waiting words={words}>
      {children}
      <a class="button" href="/" target="_top">
        {t("home")}
      </a>
    </Waiting>
  );
}
