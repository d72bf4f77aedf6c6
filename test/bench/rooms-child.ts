/** A server for rooms.bench.ts: ours, with a route that tells its memory, or with `bare` a plain relay. */
import { createServer } from 'node:http';
import { createAdapter } from '@socket.io/postgres-adapter';
import Sqlite from 'libsql';
import pg from 'pg';
import { Server } from 'socket.io';
import { startServer } from '../../server/src/server.js';
import { readSettings } from '../../server/src/settings.js';
import { POINT_MS } from '../../src/engine/room-protocol.js';

/** Stores each move as durably as ours does, checks nothing, and batches cursors as ours does. */
async function startBare(databaseUrl: string): Promise<void> {
  const http = createServer();
  const io = new Server(http, { transports: ['websocket'] });
  let store: (move: string) => unknown;
  if (databaseUrl.startsWith('postgres')) {
    const pool = new pg.Pool({ connectionString: databaseUrl });
    await pool.query('create table moves (id serial primary key, move text)');
    io.adapter(createAdapter(pool));
    store = (move) => pool.query('insert into moves (move) values ($1)', [move]);
  } else {
    const sqlite = new Sqlite(databaseUrl);
    sqlite.exec(`pragma journal_mode = wal; pragma synchronous = full;
      create table moves (id integer primary key, move text)`);
    const insert = sqlite.prepare('insert into moves (move) values (?)');
    store = (move) => insert.run(move);
  }
  const points = new Map<number, number[]>();
  let players = 0;
  io.on('connection', (socket) => {
    const you = ++players;
    socket.on('join', (_, answer) => answer({ you }));
    socket.on('point', (pointing) => points.set(you, [you, ...pointing]));
    socket.on('moves', async (round, [{ action, serial }], answer) => {
      await store(JSON.stringify(action));
      io.emit('entries', round, 0, [[Object.values(action), you, 's', serial]]);
      answer({ serial });
    });
  });
  setInterval(() => {
    if (points.size) io.local.emit('points', [...points.values()]);
    points.clear();
  }, POINT_MS);
  http.listen(0, '127.0.0.1', () =>
    console.log(`Listening at http://127.0.0.1:${(http.address() as any).port}`),
  );
}

if (process.argv.includes('bare')) await startBare(process.env.DATABASE_URL!);
else {
  await startServer(readSettings(process.env), {
    extend: ({ app }) =>
      void app.get('/memory', async () => {
        gc!();
        const { heapUsed, external, rss } = process.memoryUsage();
        return { heap: (heapUsed + external) / 1e6, rss: rss / 1e6 };
      }),
  });
}
