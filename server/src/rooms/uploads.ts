import { Refusal } from '../refusal.js';
import { isOutOfMemory, type WorkerPool } from '../workers/pool.js';
import { LIMITS } from './limits.js';
import { makerOf, type Owner, type Pace } from './pace.js';
import type { NewPuzzle } from './store.js';
import { Turns, busy } from './turns.js';
import type { Upload } from './upload.js';

/** Takes uploads through the workers and into the database, no more of them than memory can hold. */
export class Uploads {
  readonly #reads = new Turns();
  readonly #replays = new Turns();
  readonly #waiting = { count: 0, bytes: 0 };

  constructor(
    readonly workers: WorkerPool,
    readonly pace: Pace,
    readonly allowsPhotos: boolean,
  ) {}

  /** An address has one worker at a time for its large bodies. */
  read(address: string, body: Buffer): Promise<Upload> {
    const read = (): Promise<Upload> => this.workers.run('readUpload', body, this.allowsPhotos);
    const isSmall = body.length <= LIMITS.smallUploadBytes;
    return this.#hold(body.length, isSmall ? read : () => this.#reads.take(address, read));
  }

  /** Replays an upload that has been admitted, and gives it to `store`. */
  accept<T>(owner: Owner, upload: Upload, store: (puzzle: NewPuzzle) => Promise<T>): Promise<T> {
    const { record, look, src, photo } = upload;
    const replayAndStore = async (): Promise<T> => {
      const picture = { look, src, hasPhoto: !!photo };
      const replayed = await this.workers.run('replayUpload', record, picture);
      return this.pace.run(owner, () => store({ ...replayed, photo }));
    };
    // A maker has one worker at a time. Without a client, the maker may be a whole school.
    const most = owner.client ? LIMITS.waitingPerClient : Infinity;
    return this.#hold(record.length + (photo?.bytes.length ?? 0), () =>
      this.#replays.take(makerOf(owner), replayAndStore, most),
    );
  }

  async #hold<T>(size: number, work: () => Promise<T>): Promise<T> {
    const waiting = this.#waiting;
    const bytes = size > LIMITS.smallUploadBytes ? size : 0;
    if (waiting.count >= LIMITS.waitingUploads || waiting.bytes + bytes > LIMITS.waitingBytes)
      throw busy();
    waiting.count++;
    waiting.bytes += bytes;
    try {
      return await work();
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      throw new Refusal(
        413,
        'size',
        `The upload needs more than ${LIMITS.workerHeapMb} MB to read.`,
      );
    } finally {
      waiting.count--;
      waiting.bytes -= bytes;
    }
  }
}
