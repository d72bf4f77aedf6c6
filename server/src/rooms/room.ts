import { HOST, runningMs } from '../../../src/engine/room-protocol.js';
import type { JoinRequest, Move, Roster, Welcome } from '../../../src/engine/room-protocol.js';
import { Refusal } from '../refusal.js';
import { admit, removed } from './admission.js';
import { Audience, type RoomServer, type RoomSocket, type Seat } from './audience.js';
import { writeCheckpoint } from './checkpoint.js';
import type { Checkpoints } from './checkpoints.js';
import { areCheap } from './costs.js';
import { judge, type Verdict } from './judge.js';
import { LIMITS } from './limits.js';
import { storeMoves } from './moves.js';
import type { Pace } from './pace.js';
import { Presence } from './presence.js';
import { Replica } from './replica.js';
import { noSuchRoom, type Store } from './store.js';
import type { RoomRow } from './tables.js';
import { Turns } from './turns.js';
import { rosterOf, welcomeTo } from './welcome.js';

/** What all the rooms of a process share. */
export interface RoomServices {
  store: Store;
  checkpoints: Checkpoints;
  pace: Pace;
  io: RoomServer;
}

/**
 * A room that is in use. Whatever changes its replica takes its turn. The waits for a worker and for
 * the pace come before that turn, so that they hold up no ordinary move.
 */
export class Room {
  readonly audience: Audience;
  readonly presence: Presence;
  /** Whether the pages have yet to hear of a change to the roster. */
  isRosterStale = false;
  readonly #replica: Replica;
  readonly #turns = new Turns();
  readonly #underWay = new Set<Promise<unknown>>();
  /** The joins that are admitted, and wait for their welcome. */
  readonly #arriving = new Map<JoinRequest, number>();

  constructor(
    readonly id: string,
    readonly services: RoomServices,
  ) {
    const audience = (this.audience = new Audience(services.io, id));
    this.presence = new Presence(
      (piece) => this.#replica.puzzle?.table.freeGroupOf(piece),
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
    return !this.#underWay.size && !this.audience.seats.size;
  }

  get pieces(): number {
    return this.#replica.puzzle?.table.pieces ?? 0;
  }

  get roster(): Roster {
    return rosterOf(this.#replica, this.#here);
  }

  /** `answer` is called before the page can hear of any later move. */
  join(
    socket: RoomSocket,
    request: JoinRequest,
    answer: (welcome: Welcome) => void,
  ): Promise<void> {
    const { store, checkpoints } = this.services;
    return this.#track(async () => {
      try {
        const { player, row } = await this.#inTurn(async () => {
          const here = new Set([...this.#here, ...this.#arriving.values()]);
          const admitted = await store.locked(this.id, (db, row) => admit(db, row, here, request));
          this.#arriving.set(request, admitted.player);
          return admitted;
        });
        this.#checkPages(socket, player);
        if (!this.#replica.puzzle) await checkpoints.bringUpTo(row);
        await this.#paced(row, player, async () => {
          if (!socket.connected) return;
          await this.#open();
          this.#checkPages(socket, player);
          if (this.#replica.players[player - 1].is_removed) throw removed();
          if (!socket.connected) return;
          this.audience.add(socket, { player, sender: request.sender });
          this.isRosterStale = true;
          this.presence.repeat();
          answer({ ...welcomeTo(this.#replica, request, player), roster: this.roster });
        });
      } finally {
        this.#arriving.delete(request);
      }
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
  submit(seat: Seat, round: number, moves: Move[]): Promise<Verdict> {
    const { row, puzzle } = this.#replica;
    const play = (): Promise<Verdict> => this.#play(seat, round, moves);
    const isCheap = !puzzle || areCheap(puzzle.table, seat.player, moves);
    return this.#track(() => (isCheap ? this.#inTurn(play) : this.#paced(row!, seat.player, play)));
  }

  /** Follows what a route or another process has stored. `row` saves a query where nothing has. */
  async refresh(row?: RoomRow): Promise<void> {
    if (!row || this.#replica.isBehind(row))
      await this.#track(() => this.#inTurn(() => this.#follow()));
  }

  /** Stores a checkpoint, if one is needed. It is tried once: a deleted room must still be let go. */
  async checkpoint(): Promise<void> {
    const { checkpoints, pace } = this.services;
    const { row, puzzle, needsCheckpoint } = this.#replica;
    if (!needsCheckpoint) return;
    this.#replica.noteCheckpoint();
    const save = async (): Promise<void> => checkpoints.save(row!, await writeCheckpoint(puzzle!));
    await this.#track(() => pace.run(row!, save));
  }

  /** Resolves once all that has been asked of it is done. */
  settled(): Promise<unknown> {
    return Promise.allSettled(this.#underWay);
  }

  get #here(): Set<number> {
    return new Set([...this.audience.players, ...this.presence.playersElsewhere]);
  }

  #checkPages(socket: RoomSocket, player: number): void {
    const others = this.audience.socketsOf(player).filter((other) => other !== socket);
    if (others.length >= LIMITS.pagesPerPlayer)
      throw new Refusal(403, 'full', 'You have this room open in too many pages.');
  }

  /** Resolves to undefined if the room has gone. */
  async #follow(): Promise<RoomRow | undefined> {
    const { store } = this.services;
    const [row] = await store.rows([this.id]);
    if (row) await this.#replica.catchUp(store.db, row);
    else this.audience.dismiss('gone');
    return row;
  }

  async #open(): Promise<void> {
    for (;;) {
      const row = await this.#follow();
      if (!row) throw noSuchRoom();
      if (this.#replica.puzzle) return;
      this.#replica.open(await this.services.checkpoints.open(row));
    }
  }

  async #play({ player, sender }: Seat, round: number, moves: Move[]): Promise<Verdict> {
    const replica = this.#replica;
    const { verdict, row } = await this.services.store.locked(this.id, async (db, row) => {
      await replica.catchUp(db, row);
      const table = round === row.round && replica.puzzle?.table;
      if (replica.players[player - 1].is_removed) throw removed();
      if (!table) throw new Refusal(409, 'round', 'The next puzzle has begun.');
      const now = Date.now();
      const stamp = table.game.timeMs + runningMs(now - row.moved_at, table.game.options.timeLimit);
      const held = this.presence.heldAgainst(player);
      const mayGetHelp = player === HOST || !!row.allows_help;
      const verdict = judge(table, moves, { player, sender, held, mayGetHelp }, stamp);
      return { verdict, row: await storeMoves(db, row, verdict, now) };
    });
    replica.row = row;
    await replica.follow(verdict.entries);
    replica.puzzle!.table.senders.of(player, sender).accept(verdict);
    return verdict;
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#turns.take(this.id, work);
  }

  #paced<T>(row: RoomRow, player: number, step: () => Promise<T>): Promise<T> {
    return this.services.pace.runFor(player, row, () => this.#inTurn(step));
  }

  #track<T>(work: () => Promise<T>): Promise<T> {
    const done = work().finally(() => this.#underWay.delete(done));
    this.#underWay.add(done);
    return done;
  }
}
