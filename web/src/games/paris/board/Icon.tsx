import ring from "game-icon:big-diamond-ring";
import binoculars from "game-icon:binoculars";
import redraw from "game-icon:card-exchange";
import cube from "game-icon:cube";
import advice from "game-icon:light-bulb";
import hunt from "game-icon:flat-paw-print";
import chest from "game-icon:locked-chest";
import lens from "game-icon:magnifying-glass";
import duck from "game-icon:plastic-duck";
import quill from "game-icon:quill-ink";
import main from "game-icon:sherlock-holmes";
import map from "game-icon:treasure-map";
import vortex from "game-icon:vortex";
import beast from "game-icon:werewolf";
import trap from "game-icon:wolf-trap";

const simon = ["#4fc27a", "#e5534b", "#4a90d9", "#f2cc4b"]
  .map((colour, quarter) => {
    const turn = `rotate(${90 * quarter} 256 256)`;
    return `<path fill="${colour}" transform="${turn}" d="M20 242A236 236 0 0 1 242 20v142a96 96 0 0 0-80 80z"/>`;
  })
  .join("");

const ICONS = {
  advice,
  beast,
  binoculars,
  chest,
  cube,
  duck,
  hunt,
  lens,
  main,
  map,
  quill,
  redraw,
  ring,
  simon,
  trap,
  vortex,
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg
      class={`pa-icon pa-icon-${name}`}
      viewBox="0 0 512 512"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: ICONS[name] }}
    />
  );
}
