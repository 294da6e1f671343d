import displayFace from "@fontsource/federo/files/federo-latin-400-normal.woff2?url";
import { Fragment, type ComponentChildren } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { Dialog } from "../../../shared/Dialog";
import { notify } from "../../../shared/notices";
import { nameOf, namesOf } from "../../../screens/seats";
import { asideInWords } from "../asides";
import { DeckContext, useCard } from "./Card";
import { chaptersOf, type Chapter } from "./chapters";
import { Told } from "./Stories";
import bookStyle from "../styles/book.css?inline";
import type { Aside, Place } from "../types";

interface Props {
  seats: Seat[];
  place: Place;
  ending: string;
  scores: ComponentChildren;
  onClose: () => void;
}

/** A finished game as one illustrated page. */
export function Book({ seats, place: { view, asides }, ending, scores, onClose }: Props) {
  const page = useRef<HTMLElement>(null);
  const deck = useContext(DeckContext);
  const everyone = namesOf(seats, [...seats.keys()]);
  const whysOf = (seat: number) => asides.filter((aside) => aside.kind === "why" && aside.seat === seat);
  const keep = () => page.current && save(page.current).catch(() => notify(t("unreachable")));
  return (
    <Dialog title={t("paris.book")} class="pa-book-dialog" onClose={onClose}>
      <button class="button primary" onClick={() => void keep()}>
        {t("paris.book.save")}
      </button>
      <article ref={page} class="pa-book">
        <h1>{t("paris.title")}</h1>
        <p class="pa-book-by">{t("paris.book.by", { names: everyone })}</p>
        {view.players.map((player, seat) => (
          <section key={seat}>
            <h2>{t("paris.story.of", { name: nameOf(seats, seat) })}</h2>
            <ol>
              {chaptersOf(player).map((chapter, index) => (
                <Leaf key={index} chapter={chapter} seats={seats} whys={whysOf(seat)} />
              ))}
            </ol>
            {player.captured && <p class="pa-aloud">{t("paris.book.captured")}</p>}
            <Why seats={seats} why={whysOf(seat).find(({ round }) => round > (player.told?.length ?? 0))} />
          </section>
        ))}
        <h2>{t(`paris.ending.${ending}`)}</h2>
        <p class="pa-book-by">{t(`paris.ending.${ending}.words`)}</p>
        {scores}
        {deck?.id === "standard" && <footer>{t("home.credits")}</footer>}
      </article>
    </Dialog>
  );
}

function Leaf({ chapter, seats, whys }: { chapter: Chapter; seats: Seat[]; whys: Aside[] }) {
  const { picture, caption } = useCard(chapter.card);
  return (
    <li>
      <img src={picture} alt={caption} width={600} height={900} />
      {chapter.told.map((text, index) => (
        <Fragment key={index}>
          <Told text={text} />
          <Why seats={seats} why={whys.find(({ round }) => round === chapter.round + index)} />
        </Fragment>
      ))}
    </li>
  );
}

function Why({ seats, why }: { seats: Seat[]; why?: Aside }) {
  if (!why) return null;
  return (
    <blockquote>
      <b>{t("paris.book.why", { name: nameOf(seats, why.by) })}</b> <bdi>{asideInWords(why, seats)}</bdi>
    </blockquote>
  );
}

/** One file that needs no server: it is built from nodes, so a story stays text, and holds its pictures. */
async function save(page: HTMLElement): Promise<void> {
  const copy = page.cloneNode(true) as HTMLElement;
  await Promise.all(
    [...copy.querySelectorAll("img")].map(async (img) => (img.src = await embedded(img.src))),
  );
  const title = document.createElement("title");
  title.textContent = t("paris.title");
  const html = [
    `<!doctype html><html lang="${document.documentElement.lang}"><meta charset="utf-8">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1">${title.outerHTML}`,
    `<style>@font-face{font-family:Federo;src:url(${await embedded(displayFace)})}`,
    `body{margin:0;padding:16px;background:#f6eedb}${bookStyle}</style>${copy.outerHTML}</html>`,
  ];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(html, { type: "text/html" }));
  link.download = `paris-1889-${new Date().toLocaleDateString("sv")}.html`;
  link.click();
}

async function embedded(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  const blob = await response.blob();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(blob);
  });
}
