// What the dock holds while a seat is to move, by who is looking on.
import { t } from "../../../shared/locales";
import { nameOf } from "../../../screens/seats";
import type { Hints } from "../coach/hints";
import { HintButton, HintPanel } from "../coach/HintPanel";
import { cardTaken, moveInWords } from "../coach/words";
import type { DockProps } from "./Dock";
import { onShow, question } from "./questions";
import type { Scene } from "../context";
import { ownTurn, waiting } from "./turn";
import type { Player, Prompt } from "../types";

/** `player` is missing unless the move is made, or pointed out, on this device. */
export function decision(
  scene: Scene,
  prompt: Prompt,
  player: Player | undefined,
  hints: Hints | null,
  suggested?: string,
  played?: string,
): DockProps {
  const { view, seats, mode, pointing } = scene;
  const { sent, unsure } = pointing.picked;
  if (!player || (mode === "replay" && !suggested)) {
    const watching = waiting(scene, prompt);
    return { ...watching, children: onShow(scene) ?? watching.children };
  }
  const inWords = (move: string) => moveInWords(move, cardTaken(move, view));
  const own = prompt.key === "turn" ? ownTurn(scene, prompt) : question(scene, prompt, player);
  if (sent) return { ...own, mine: false, headline: `${inWords(sent)}…`, detail: undefined };
  if (mode === "replay" && suggested) {
    const headline = t(played ? "bruxelles.better" : "study.best.of", { name: nameOf(seats, prompt.seat) });
    const instead = played && `${t("bruxelles.review.played")} ${inWords(played)}.`;
    return { ...own, headline, detail: `${inWords(suggested)}.`, instead, notes: undefined };
  }
  if (!hints) return own;
  return {
    ...own,
    buttons: (
      <>
        {own.buttons}
        {!unsure && <HintButton key="hint" hints={hints} />}
      </>
    ),
    hints: hints.advice.length > 0 && <HintPanel hints={hints} />,
  };
}
