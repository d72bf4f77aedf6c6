import type { FastifyInstance } from 'fastify';
import type { Server } from 'socket.io';
import type { z } from 'zod';
import type { Addresses } from './addresses.js';
import type { Database } from './database.js';
import type { Settings } from './settings.js';
import type { Uptime } from './uptime.js';

/** What the server gives each feature. */
export interface Services {
  /** For routes, hooks and `log`. A `preClose` hook runs while the database is still open. */
  app: FastifyInstance;
  io: Server;
  database: Database;
  settings: Settings;
  /** The config file's folder, which the paths in it start from. */
  configFolder: string;
  addresses: Addresses;
  uptime: Uptime;
}

/** One thing that the server can do. It is off unless the config file has its section. */
export interface Feature<Section = unknown> {
  /** Its key in the config file. */
  name: string;
  section: z.ZodType<Section>;
  /** May throw a `SettingsError`. */
  start(services: Services, section: Section): Promise<void> | void;
  /** Runs in place of `start` where the section is absent. */
  startOff?(services: Services): Promise<void> | void;
}
