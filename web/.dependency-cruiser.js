// The page's layers. Imports point down this list only: main, games, screens, connection, shared.
const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    rule("no-cycles", {}, { circular: true }),
    rule("shared-is-lowest", { path: "^src/shared/" }, { path: "^src/", pathNot: "^src/shared/" }),
    rule("connection-knows-no-screen", { path: "^src/connection/" }, { path: "^src/(screens|games)/" }),
    rule("screens-name-no-game", { path: "^src/screens/" }, { path: "^src/games/" }),
    rule("games-are-apart", { path: "^src/games/([^/]+)/" }, { path: "^src/games/", pathNot: "^src/games/$1/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
