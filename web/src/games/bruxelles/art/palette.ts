export const INK = "#241d16";
export const CREAM = "#f6eedb";
export const GREEN = "#1f4a3d";
export const BRASS = "#c9a04e";
export const GOLD = "#f0d48f";
export const WINE = "#7d2434";
export const SLATE = "#3d4f63";
export const LAMP = "#ffdf8a";

/** The colour of each type of Action card, by the name of its pile. */
export const TYPE_COLOURS = {
  artworks: "#1f5f6b",
  materials: "#7a4a26",
  houses: "#2f6140",
  nobles: WINE,
  money: "#7d6015",
  expo: "#46397a",
};
