// The one place that names the games.
import bruxelles from "./bruxelles";
import paris from "./paris";

export const GAMES = { bruxelles, paris };
