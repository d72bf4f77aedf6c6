import type { FastifyInstance } from 'fastify';
import { addressKey } from './address-key.js';
import { Addresses } from './addresses.js';
import { checkConfig, readConfig, type ConfigSource } from './config.js';
import { openDatabase } from './database.js';
import type { Services } from './feature.js';
import { FEATURES } from './features.js';
import { addGuards, createApp, serveScripts } from './http.js';
import { SettingsError } from './refusal.js';
import type { Settings } from './settings.js';
import { openSockets } from './sockets.js';
import { Uptime } from './uptime.js';

interface ServerOptions {
  /** Stands in for the config file. */
  config?: ConfigSource;
  /** Adds routes of the caller's own, after the features'. */
  extend?(services: Services): Promise<void> | void;
}

export interface RunningServer {
  /** With no slash at the end. */
  url: string;
  app: FastifyInstance;
  /** Finishes the requests under way, and then closes the database. */
  close(): Promise<void>;
}

/** Throws a `SettingsError` that names whatever stops the start. */
export async function startServer(
  settings: Settings,
  { config: source = readConfig(settings.config), extend }: ServerOptions = {},
): Promise<RunningServer> {
  const config = checkConfig(source, FEATURES);
  const app = createApp(settings);
  const database = await openDatabase(settings.databaseUrl, app.log);
  const uptime = new Uptime(database, app.log);
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> =>
    (closing ??= app
      .close()
      .then(() => uptime.stop())
      .then(() => database.db.destroy()));
  try {
    const key = addressKey(database.dialect, settings, app.log);
    const addresses = new Addresses(settings.trustProxy, key, app.log);
    await addGuards(app, addresses, config.origins);
    await serveScripts(app);
    app.get('/health', { logLevel: 'warn' }, async (_, reply) => {
      const ok = await uptime.isHealthy();
      return reply.code(ok ? 200 : 503).send({ ok });
    });
    const services: Services = {
      app,
      database,
      settings,
      io: await openSockets(
        app,
        database,
        settings,
        (request) => addresses.of(request),
        config.origins,
      ),
      configFolder: source.folder,
      addresses,
      uptime,
    };
    for (const feature of FEATURES) {
      const section = config[feature.name];
      await (section ? feature.start(services, section) : feature.startOff?.(services));
    }
    await extend?.(services);
    await uptime.isHealthy();
    return { url: await listen(app, settings), app, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<string> {
  await app.ready();
  return app
    .listen({ host, port, listenTextResolver: (address) => `Listening at ${address}` })
    .catch((cause: Error) => {
      throw new SettingsError(`${cause.message}. Set PORT or HOST to another.`, { cause });
    });
}
