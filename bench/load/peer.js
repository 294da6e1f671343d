// boardgame.io at its best: in memory, in production mode, without undo, and with a move that only counts.
const { Server } = require("boardgame.io/server");

const view = JSON.parse(process.argv[2]);
const game = {
  name: "trivial",
  disableUndo: true,
  setup: () => ({ ...structuredClone(view), count: 0 }),
  moves: {
    step: ({ G }) => {
      G.count += 1;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};

Server({ games: [game], origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`open at http://127.0.0.1:${appServer.address().port}`));
