/** Results as pupils hand them in. */
import {
  gameMark,
  seriesMark,
  writeResultText,
  type GameReport,
} from '../../src/wrappers/series/result-code.js';

/** `missed` are the questions of a game of four. Without them, it is not done. */
export function game(identity: string, missed?: number[], more?: Partial<GameReport>): GameReport {
  const first = missed ? 100 - 25 * missed.length : 0;
  return {
    mark: gameMark(identity),
    isDone: !!missed,
    isBreak: false,
    first,
    best: first,
    tries: +!!missed,
    missed: missed ?? [],
    ...more,
  };
}

export function result(name: string, games: GameReport[], key = 'week'): string {
  const grade = Math.floor(games.reduce((sum, { first }) => sum + first, 0) / games.length);
  return writeResultText(`${name} – Week 1 – Grade ${grade}%`, {
    name,
    series: seriesMark(key),
    grade,
    games,
  });
}
