import {
  HOST,
  runningMs,
  type Entry,
  type JoinRequest,
  type Move,
  type Roster,
  type Welcome,
} from '../../../src/engine/room-protocol.js';
import { Refusal } from '../refusal.js';
import { admit } from './admission.js';
import { Audience, type RoomServer, type RoomSocket, type Seat } from './audience.js';
import { judge } from './judge.js';
import { LIMITS } from './limits.js';
import { Presence } from './presence.js';
import { Replica, storeCheckpoint, storeMoves } from './replica.js';
import type { Db, Store } from './store.js';
import type { RoomRow } from './tables.js';

/** What one message's moves may cost before the rest must wait: a few milliseconds. */
const WORK_PER_MESSAGE = 50_000;
const CHECKPOINT_INPUTS = 500;

/** A room that is in use. Whatever reads or writes the database for it takes its turn. */
export class Room {
  readonly audience: Audience;
  readonly presence: Presence;
  /** Whether the pages have yet to hear of a change to the roster. */
  isRosterStale = false;
  readonly #replica: Replica;
  readonly #store: Store;
  #turn: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(
    readonly id: string,
    store: Store,
    io: RoomServer,
  ) {
    const audience = (this.audience = new Audience(io, id));
    this.#store = store;
    this.presence = new Presence(
      (piece) => this.#replica.table?.freeGroupOf(piece),
      (player) => audience.socketsOf(player).forEach((socket) => socket.emit('taken')),
    );
    this.#replica = new Replica({
      followed: (from, entries, putDown): void => {
        for (const player of putDown) this.presence.letGo(player);
        audience.all.emit('entries', this.#replica.row!.round, from, entries);
      },
      revised: (isNewPuzzle): void => {
        for (const { id, is_removed } of this.#replica.players)
          if (is_removed) audience.dismiss('removed', id);
        if (isNewPuzzle) this.presence.forgetAll();
        this.isRosterStale = true;
      },
    });
  }

  get isIdle(): boolean {
    return !this.#waiting && !this.audience.seats.size;
  }

  get pieces(): number {
    return this.#replica.table.game.world.groups.length;
  }

  get roster(): Roster {
    const { row, players } = this.#replica;
    const here = this.#here;
    return {
      round: row!.round,
      isClosed: !!row!.is_closed,
      allowsHelp: !!row!.allows_help,
      players: players.map(({ id, name, is_removed }) => ({
        id,
        name,
        isHere: here.has(id) && !is_removed,
        isRemoved: !!is_removed,
      })),
    };
  }

  /** `answer` is called before the page can hear of any later move. */
  join(
    socket: RoomSocket,
    request: JoinRequest,
    answer: (welcome: Welcome) => void,
  ): Promise<void> {
    const replica = this.#replica;
    return this.#inTurn(async () => {
      const { player, row } = await this.#locked((db, row) =>
        admit(db, row, replica.players, this.#here, request),
      );
      if (replica.isBehind(row)) await this.#locked(async () => {});
      const others = this.audience.socketsOf(player).filter((other) => other !== socket);
      if (others.length >= LIMITS.pagesPerPlayer)
        throw new Refusal(403, 'full', 'You have this room open in too many pages.');
      if (!socket.connected) return;
      this.audience.add(socket, { player, sender: request.sender });
      this.isRosterStale = true;
      this.presence.repeat();
      answer(this.#welcome(player, request));
    });
  }

  leave(socket: RoomSocket): void {
    const seat = this.audience.seats.get(socket);
    if (!seat) return;
    this.audience.seats.delete(socket);
    this.presence.forget(seat.player);
    this.isRosterStale = true;
  }

  /** Resolves once what is allowed has been stored, and told to this process's pages. */
  submit(
    { player, sender }: Seat,
    round: number,
    moves: Move[],
  ): Promise<{ serial: number; work: number; isStored: boolean }> {
    const replica = this.#replica;
    return this.#inTurn(async () => {
      const { entries, row, serial, work } = await this.#locked(async (db, row) => {
        const { table, players } = replica;
        if (players[player - 1].is_removed) throw new Refusal(403, 'removed', 'You were removed.');
        if (round !== row.round) throw new Refusal(409, 'round', 'The next puzzle has begun.');
        if (table.bytes > LIMITS.recordBytes || table.game.work > LIMITS.recordWork)
          throw new Refusal(413, 'length', 'This puzzle has had as many moves as a room keeps.');
        const { timeMs, options } = table.game;
        const now = Date.now();
        const stamp = timeMs + runningMs(now - row.moved_at, options.timeLimit);
        const held = this.presence.heldAgainst(player);
        const rights = { player, sender, held, mayGetHelp: player === HOST || !!row.allows_help };
        const verdict = judge(table, moves, rights, stamp, WORK_PER_MESSAGE);
        const { entries } = verdict;
        return { ...verdict, row: entries.length ? await storeMoves(db, row, entries, now) : row };
      });
      replica.row = row;
      replica.follow(entries);
      replica.table.senders.of(player, sender).decide(serial);
      return { serial, work, isStored: entries.length > 0 };
    });
  }

  /** Follows what a route or another process has stored. `row` saves a query where nothing has. */
  async refresh(row?: RoomRow): Promise<void> {
    const replica = this.#replica;
    if (row && !replica.isBehind(row)) return;
    await this.#inTurn(async () => {
      const [row] = await this.#store.rows([this.id]);
      if (!row) this.audience.dismiss('gone');
      else if (row.revision !== replica.row?.revision) await this.#locked(async () => {});
      else await replica.catchUp(this.#store.db, row);
    });
  }

  /** Whether so much has been played that the next to come would wait for it to be played again. */
  get needsCheckpoint(): boolean {
    const { table, loadedLength } = this.#replica;
    return !!table && table.by.length - loadedLength >= CHECKPOINT_INPUTS;
  }

  checkpoint(): Promise<void> {
    const replica = this.#replica;
    // It is tried once: a room that has been deleted must still be let go.
    replica.loadedLength = replica.table.by.length;
    return this.#inTurn(() => this.#locked((db, row) => storeCheckpoint(db, row, replica.table)));
  }

  /** Resolves once all that has been asked of it is done. */
  settled(): Promise<unknown> {
    return this.#turn;
  }

  get #here(): Set<number> {
    return new Set([...this.audience.players, ...this.presence.playersElsewhere]);
  }

  #welcome(you: number, { round, length = 0, sender, undecided }: JoinRequest): Welcome {
    const { table, puzzle, row } = this.#replica;
    const { game, by } = table;
    // A page is ahead of a database that was restored from a backup.
    const hasRound = round === row!.round && length <= by.length;
    const page = table.senders.of(you, sender);
    const missed = hasRound ? game.inputs.slice(length) : [];
    return {
      you,
      roster: this.roster,
      puzzle: hasRound ? undefined : { ...puzzle, game: table.serialize() },
      missed: missed.map((input, index): Entry => [input, by[length + index]]),
      serial: page.decided,
      stored: undecided === undefined ? undefined : page.storedFrom(undecided),
      sinceMs: Date.now() - row!.moved_at,
    };
  }

  #locked<T>(work: (db: Db, row: RoomRow) => Promise<T>): Promise<T> {
    return this.#store.locked(this.id, async (db, row) => {
      await this.#replica.catchUp(db, row);
      return work(db, row);
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.#waiting++;
    const done = this.#turn.then(work).finally(() => this.#waiting--);
    this.#turn = done.catch(() => {});
    return done;
  }
}
