import { t } from "./locales";
import { Dialog } from "./Dialog";

export interface Question {
  verb: string;
  words: string;
  run: () => unknown;
}

export function Confirm({ question, onClose }: { question: Question; onClose: () => void }) {
  return (
    <Dialog title={t("confirm")} class="confirm" onClose={onClose}>
      <form class="stack" method="dialog">
        <p>{question.words}</p>
        <div class="row">
          <button class="button primary" onClick={() => void question.run()}>
            {question.verb}
          </button>
          <button class="button" autofocus>
            {t("confirm.no")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
