import { z } from 'zod';
import type { Feature } from '../feature.js';
import { Refusal } from '../refusal.js';
import { OpenRooms } from './open-rooms.js';
import { servePage } from './page.js';
import { serveRoutes } from './routes.js';
import { serveSockets } from './sockets.js';
import { Store } from './store.js';
import type { RoomTables } from './tables.js';

const section = z.strictObject({
  photos: z.boolean().default(false),
  passphrase: z.string().trim().min(1).optional(),
  days: z.number().positive().max(36_500).default(30),
  perAddress: z.int().positive().default(20),
  megabytes: z.number().positive().default(1000),
});

/** Jigsaws that are solved together. */
export const rooms: Feature<z.infer<typeof section>> = {
  name: 'rooms',
  section,

  async start(services, terms) {
    const { app, io, database } = services;
    const store = new Store(database.db.withTables<RoomTables>(), terms);
    await store.deleteExpired();
    const open = new OpenRooms(store, io, database.dialect === 'postgres', app.log);
    app.addHook('preClose', () => open.close());
    serveRoutes(services, open, terms);
    serveSockets(open, services);
    servePage(app);
  },

  startOff({ app, io }) {
    const refusal = new Refusal(404, 'off', 'Rooms are turned off on this server.');
    app.route({ method: ['GET', 'POST'], url: '/rooms', handler: () => Promise.reject(refusal) });
    io.on('connection', (socket) =>
      socket.on('join', (_, answer) => {
        if (typeof answer === 'function') answer({ error: refusal.message, code: refusal.code });
      }),
    );
  },
};
