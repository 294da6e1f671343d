import { PICTURES } from "./Card";

const CARDS = [12, 30, 1, 47, 66];

export function Poster() {
  return (
    <div class="pa-poster">
      {CARDS.map((card, index) => (
        <img key={card} src={`${PICTURES}/${card}.svg`} alt="" style={{ "--from-middle": index - 2 }} />
      ))}
    </div>
  );
}
