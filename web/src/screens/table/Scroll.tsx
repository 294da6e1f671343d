import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Follows the newest line, unless the reader has scrolled back. */
export function Scroll({ label, children }: { label: string; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (element.current && following.current) element.current.scrollTop = element.current.scrollHeight;
  });
  return (
    <div
      ref={element}
      class="log-chat-lines"
      role="group"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget: box }) => {
        following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
      }}
    >
      {children}
    </div>
  );
}
