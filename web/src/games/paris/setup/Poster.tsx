import { PICTURES } from "../board/Card";

const CARDS = [3, 70, 1, 4, 11];

export function Poster() {
  return (
    <div class="pa-poster">
      {CARDS.map((card, index) => (
        <img key={card} src={`${PICTURES}/${card}.svg`} alt="" style={{ "--from-middle": index - 2 }} />
      ))}
    </div>
  );
}
