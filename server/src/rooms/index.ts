import { z } from 'zod';
import type { Feature } from '../feature.js';
import { numberSetting } from '../number-setting.js';
import { Refusal } from '../refusal.js';
import { WorkerPool } from '../workers/pool.js';
import { Checkpoints } from './checkpoints.js';
import { LIMITS } from './limits.js';
import { OpenRooms } from './open-rooms.js';
import { Pace } from './pace.js';
import { servePage } from './page.js';
import { serveRoutes } from './routes.js';
import { serveSockets } from './sockets.js';
import { Store } from './store.js';
import { busy } from './turns.js';
import { Uploads } from './uploads.js';

const section = z.strictObject({
  photos: z.boolean().default(false),
  passphrase: z.string().trim().min(1).optional(),
  days: numberSetting(z.number().positive().max(36_500), 30),
  perAddress: numberSetting(z.int().positive(), 2000),
  megabytes: numberSetting(z.number().positive(), 1000),
});

/** Jigsaws that are solved together. */
export const rooms: Feature<z.infer<typeof section>> = {
  name: 'rooms',
  section,

  async start(services, terms) {
    const { app, io, database } = services;
    const workers = new WorkerPool({
      maxWaiting: LIMITS.waitingTasks,
      timeoutMs: LIMITS.taskMs,
      maxHeapMb: LIMITS.workerHeapMb,
      // One maker's long replay leaves a thread for everyone else.
      threads: 2,
      busy,
    });
    const [store, pace] = [new Store(database, terms), new Pace()];
    const shared = { store, pace, io, checkpoints: new Checkpoints(store, workers, pace) };
    const open = new OpenRooms(shared, database.dialect === 'postgres', app.log);
    app.addHook('preClose', () => open.close());
    app.addHook('onClose', () => workers.close());
    await serveRoutes(services, open, new Uploads(workers, pace, terms.photos), terms);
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
