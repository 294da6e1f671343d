import { useEffect, useRef, useState } from "preact/hooks";

const SHOWN_MS = 4500;

let show: (notice: { text: string }) => void = () => {};

/** Says something briefly, over whatever is on the page. */
export function notify(text: string): void {
  show({ text });
}

export function Notices() {
  const [notice, setNotice] = useState<{ text: string } | null>(null);
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    show = setNotice;
  }, []);
  useEffect(() => {
    if (!notice) return;
    // Only a popover can lie over an open dialog.
    element.current?.togglePopover?.(true);
    const timer = setTimeout(() => setNotice(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div role="alert">
      {notice && (
        <p ref={element} popover="manual" class="notice paper">
          {notice.text}
        </p>
      )}
    </div>
  );
}
