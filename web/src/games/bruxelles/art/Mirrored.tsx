import type { ComponentChildren } from "preact";

/** Draws a left half, and its reflection across a picture of this width. */
export function Mirrored({ width = 100, children }: { width?: number; children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform={`matrix(-1 0 0 1 ${width} 0)`}>{children}</g>
    </>
  );
}
