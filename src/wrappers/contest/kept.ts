/** What a browser keeps of one contest. It is stored as it is: see docs/records.md. */
import type { Round } from './server.js';
import type { Timing } from './timing.js';

export interface KeptRound extends Round {
  /** When it came, by this browser's clock. */
  cameAt?: number;
  /** Its player's `saveKey` when it came. */
  saveKey?: string;
  /** Set once its game is over. */
  end?: 'solved' | 'over';
}

/** The entry form, as it is sent. */
export interface Filled {
  fields: Record<string, string | boolean>;
  consent: boolean;
  consentText?: string;
}

/** One of the people who play in this browser. */
export interface Player {
  /** Their name, less its capitals and extra spaces. Empty for someone who has given none. */
  key: string;
  /** As the leaderboard shows it. Set once they have typed it, or have a result. */
  name?: string;
  token?: string;
  /** Keeps their saved game apart from the others'. The browser's first player has none. */
  saveKey?: string;
  /** The latest round that they began. */
  round?: KeptRound;
  /** Of their latest entry. */
  timing?: Timing;
  /** What has become of the entry form. Until then they are asked. */
  form?: 'accepted' | 'declined';
  /** Kept only until the server has answered. */
  filled?: Filled;
  /** The latest round in which they reached the prize's score. */
  wonRound?: string;
  /** Set for a token of 1.1.0, until the server has said whose it is. */
  isUnknown?: boolean;
}

export interface Unsent {
  round: string;
  record: string;
  /** The `key` of its player. */
  player: string;
  /** The game's own time, and the time from its deal to its end. */
  ownMs?: number;
  wallMs?: number;
  /** A game that has won the prize, and goes on. Its end may follow. */
  isUnfinished?: boolean;
}

export interface Kept {
  players: Player[];
  /** The `key` of the name that was last typed. */
  typed?: string;
  /** Results that the server has not answered yet, the oldest first. */
  unsent: Unsent[];
}

/** 1.1.0 kept one player, and no name that the page had given. */
type FirstFormat = Pick<Player, 'token' | 'name' | 'round'> & { unsent: Omit<Unsent, 'player'>[] };

export function keyOf(name: string): string {
  return name.trim().replace(/\s+/g, ' ').normalize().toLowerCase();
}

export function readKept(stored: Kept | FirstFormat = { players: [], unsent: [] }): Kept {
  if ('players' in stored) return stored;
  const { unsent, ...player } = stored;
  const key = keyOf(player.name ?? '');
  return {
    players: [{ ...player, key, isUnknown: !key && !!player.token }],
    typed: key,
    unsent: unsent.map((result) => ({ ...result, player: key })),
  };
}

export function playerIn({ players }: Kept, key: string): Player {
  return players.find((player) => player.key === key) ?? { key };
}

export function withPlayer(kept: Kept, key: string, change: Partial<Player>): Kept {
  const others = kept.players.filter((player) => player.key !== key);
  return { ...kept, players: [...others, { ...playerIn(kept, key), ...change, key }] };
}

/** Gives what `from` has to `to`. One who has a name there keeps their token, and so their place. */
export function handOver(kept: Kept, from: string, to: string): Kept {
  const [giver, taker] = [playerIn(kept, from), playerIn(kept, to)];
  const rest = {
    ...kept,
    players: kept.players.filter(({ key }) => key !== from),
    unsent: kept.unsent.map((result) =>
      result.player === from ? { ...result, player: to } : result,
    ),
  };
  return withPlayer(
    rest,
    to,
    taker.name ? { round: giver.round ?? taker.round, wonRound: giver.wonRound } : giver,
  );
}
