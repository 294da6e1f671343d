import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./locales";

interface Props {
  title: string;
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A sheet of paper over the table. Escape, the cross and a click beside it all close it. */
export function Dialog({ title, onClose, children, class: extra = "" }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closed rather than just removed, so that focus goes back to where it came from.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={`dialog paper ${extra}`}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => {
        if (event.target === element.current) element.current?.close();
      }}
    >
      <div class="dialog-sheet">
        <div class="dialog-head">
          <h2>{title}</h2>
          <button
            type="button"
            class="close"
            aria-label={t("close")}
            onClick={() => element.current?.close()}
          >
            ×
          </button>
        </div>
        <div class="dialog-body">{children}</div>
      </div>
    </dialog>
  );
}
