import { SettingsError } from './refusal.js';
import type { RunningServer } from './server.js';

/** How long the requests under way may hold up a shutdown. */
const GRACE_MS = 10_000;

/** Runs a server as the whole process: a mistake is printed plainly, and a signal ends it cleanly. */
export async function runAsProcess(start: () => Promise<RunningServer>): Promise<RunningServer> {
  let server: RunningServer;
  try {
    server = await start();
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    console.error(`The server cannot start.\n${error.message}`);
    process.exit(1);
  }
  let isStopping = false;
  const stop = async (signal: string): Promise<void> => {
    // Under npm, Ctrl+C arrives twice.
    if (isStopping) return;
    isStopping = true;
    server.app.log.info({ signal }, 'Stopping');
    setTimeout(() => server.app.server.closeAllConnections(), GRACE_MS).unref();
    setTimeout(() => process.exit(1), 2 * GRACE_MS).unref();
    await server.close();
    // The process ends once its log is written. `process.exit()` would swap or lose the last lines.
    server.app.log.info('Stopped');
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  return server;
}
