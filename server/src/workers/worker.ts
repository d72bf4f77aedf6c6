/** All that a worker thread can be asked to do. */
import { replayEntry } from '../contests/replay.js';
import { Refusal } from '../refusal.js';
import { replayRoom, replayUpload } from '../rooms/replay.js';
import { readUpload } from '../rooms/upload.js';

const TASKS = { replayEntry, readUpload, replayUpload, replayRoom };

export type Tasks = typeof TASKS;

/** An error that is thrown to another thread loses its class and its fields. */
export type Outcome = { result: unknown } | { refusal: ConstructorParameters<typeof Refusal> };

export default async function run([name, details]: [keyof Tasks, never[]]): Promise<Outcome> {
  try {
    return { result: await (TASKS[name] as (...details: never[]) => unknown)(...details) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: [error.statusCode, error.code, error.message] };
  }
}
