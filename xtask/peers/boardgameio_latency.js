// boardgame.io on loopback: time from a move until all four clients hold the
// server's copy of it, and bytes each client receives per move.
// Usage: node boardgameio_latency.js [--delta]
process.env.NODE_ENV = 'production';

const { once } = require('node:events');
const { Client } = require('boardgame.io/client');
const { INVALID_MOVE } = require('boardgame.io/core');
const { SocketIO } = require('boardgame.io/multiplayer');
const { Server } = require('boardgame.io/server');

const COLUMNS = 7;
const ROWS = 6;
const WARM_UP_GAMES = 10;
const GAMES = 60;
const SEATS = ['0', '1', undefined, undefined]; // No seat means spectator.
const deltaState = process.argv.includes('--delta');

/**
 * @typedef {{ columns: number[][] }} Board Each column's players, from the bottom up.
 * @typedef {{ latencies: number[], bytes: number, cpuMs: number }} Played
 * @typedef {import('node:net').Socket} Socket
 * @typedef {object} Seated What we use of a boardgame.io client.
 * @property {{ socket: import('node:events').EventEmitter }} transport
 * @property {{ drop(x: number): void }} moves
 * @property {() => { G: Board, ctx: { currentPlayer: string, gameover?: object } }} getState
 * @property {() => void} stop
 */

/** @type {(columns: number[][], player: number) => boolean} */
function hasLine(columns, player) {
  /** @type {(x: number, y: number) => boolean} */
  const owns = (x, y) => columns[x]?.[y] === player;
  const directions = [[1, 0], [0, 1], [1, 1], [1, -1]];
  return columns.some((column, x) => column.some((_, y) =>
    directions.some(([dx, dy]) => [0, 1, 2, 3].every((i) => owns(x + i * dx, y + i * dy)))));
}

const game = {
  name: 'connect4',
  deltaState,
  disableUndo: true,
  setup: () => ({ columns: Array.from({ length: COLUMNS }, () => []) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /** @type {(context: { G: Board, playerID: string }, x: number) => string | void} */
    drop: ({ G, playerID }, x) => {
      if (!G.columns[x] || G.columns[x].length === ROWS) return INVALID_MOVE;
      G.columns[x].push(Number(playerID));
    },
  },
  /** @type {(context: { G: Board }) => object | void} */
  endIf: ({ G }) => {
    const winner = [0, 1].find((player) => hasLine(G.columns, player));
    if (winner !== undefined) return { winner };
    if (G.columns.every((column) => column.length === ROWS)) return { draw: true };
  },
};

let seed = 1;
/** @type {(items: number[]) => number} */
function pick(items) {
  seed = (seed * 48271) % 2147483647;
  return items[seed % items.length];
}

// The client's own handlers were registered first, so they have run by then.
/** @type {(clients: Seated[], event: string) => Promise<unknown>} */
const allReceive = (clients, event) => Promise.all(clients.map((client) =>
  new Promise((resolve) => client.transport.socket.once(event, resolve))));

/** @type {(port: number, matchID: string, sockets: Socket[]) => Promise<Played>} */
async function playGame(port, matchID, sockets) {
  /** @type {Seated[]} */
  const clients = [];
  for (const playerID of SEATS) {
    const socketOpts = { transports: ['websocket'], forceNew: true };
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
    const client = Client({ game, matchID, playerID, multiplayer, debug: false });
    client.start();
    await allReceive([client], 'sync');
    clients.push(client);
  }
  await new Promise((resolve) => setTimeout(resolve, 10)); // Let join notices drain.

  const mine = sockets.splice(0);
  const written = () => mine.reduce((sum, socket) => sum + socket.bytesWritten, 0);
  const bytesBefore = written();
  const cpuBefore = process.cpuUsage();
  const latencies = [];
  for (let state; !(state = clients[2].getState()).ctx.gameover;) {
    const open = [...state.G.columns.keys()].filter((x) => state.G.columns[x].length < ROWS);
    const delivered = allReceive(clients, deltaState ? 'patch' : 'update');
    const start = performance.now();
    clients[Number(state.ctx.currentPlayer)].moves.drop(pick(open));
    await delivered;
    latencies.push(performance.now() - start);
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  const bytes = written() - bytesBefore;

  const boards = new Set(clients.map((client) => JSON.stringify(client.getState().G)));
  if (boards.size !== 1) throw new Error(`clients disagree in ${matchID}`);
  clients.forEach((client) => client.stop());
  return { latencies, bytes, cpuMs: (user + system) / 1000 };
}

async function main() {
  setTimeout(() => { throw new Error('timed out'); }, 60_000).unref();
  // Server.run() would listen on every interface, so listen by hand.
  const { app, db } = Server({ games: [game], origins: [] });
  await db.connect();
  const listener = app.listen(0, '127.0.0.1');
  /** @type {Socket[]} */
  const sockets = [];
  listener.on('connection', (/** @type {Socket} */ socket) => sockets.push(socket));
  await once(listener, 'listening');

  /** @type {Played[]} */
  const games = [];
  for (let i = 0; i < WARM_UP_GAMES + GAMES; i++) {
    const result = await playGame(listener.address().port, `match-${i}`, sockets);
    if (i >= WARM_UP_GAMES) games.push(result);
  }
  const latencies = games.flatMap((g) => g.latencies).sort((a, b) => a - b);
  const moves = latencies.length;
  /** @type {(q: number) => number} */
  const quantile = (q) => Number(latencies[Math.floor(q * (moves - 1))].toFixed(3));
  /** @type {(key: 'bytes' | 'cpuMs') => number} */
  const perMove = (key) => games.reduce((sum, g) => sum + g[key], 0) / moves;
  console.log(JSON.stringify({
    peer: 'boardgame.io',
    version: require('boardgame.io/package.json').version,
    delta_state: deltaState,
    moves,
    p50_ms: quantile(0.5),
    p99_ms: quantile(0.99),
    cpu_ms_per_move: Number(perMove('cpuMs').toFixed(3)),
    bytes_per_move_per_client: Math.round(perMove('bytes') / SEATS.length),
  }));
  process.exit(0);
}

main();
