import { Mirrored } from "./Mirrored";

/** The whiplash stems that climb both sides of a card of 120 by 140. */
export function Frame({ colour }: { colour: string }) {
  return (
    <Mirrored width={120}>
      <g fill="none" stroke={colour} stroke-linecap="round">
        <path d="M22 111C2 114 12 84 9 62 6 42 3 22 9 12c5-8 16-4 13 3-2 4-8 3-7-1" stroke-width="1.7" />
        <path d="M6 106C4 86 5 70 9 62c4-10 0-24 7-33 4-5 10-3 8 1" stroke-width=".9" />
      </g>
      <path d="M9 96c6-1 9 4 8 9-5 0-8-4-8-9zM8 44c5-2 7-6 7-10-5 1-7 5-7 10z" fill={colour} />
    </Mirrored>
  );
}
