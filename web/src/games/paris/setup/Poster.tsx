import { PICTURES } from "../board/Card";

const CARDS = [3, 70, 1, 4, 11];

export function Poster() {
  return <Fan pictures={CARDS.map((card) => `${PICTURES}/${card}.svg`)} />;
}

export function Fan({ pictures }: { pictures: string[] }) {
  return (
    <div class="pa-poster">
      {pictures.map((picture, index) => (
        <img
          key={index}
          src={picture}
          alt=""
          style={{ "--from-middle": index - (pictures.length - 1) / 2 }}
        />
      ))}
    </div>
  );
}
