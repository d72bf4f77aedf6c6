import type { Arcade } from '../engine/arcade.js';
import type { TextController } from '../platform/text.js';
import type { Result } from './content.js';
import type { Readout } from './controls.js';
import { COMMON_WORDS, timeReadout } from './hud.js';

/** The `hud` words of every arcade game. */
export const ARCADE_WORDS = [...COMMON_WORDS, 'level', 'goal', 'mode', 'slow', 'cues'];

export function arcadeReadouts(game: Arcade, text: TextController): Readout[] {
  const { t } = text;
  const { goal, timeLimit } = game.options;
  const readouts: Readout[] = [
    { id: 'score', label: t('score'), value: text.number(game.score) },
    { ...timeReadout(game, text), optional: !timeLimit },
    { id: 'level', label: t('level'), value: text.number(game.world.level) },
  ];
  if (goal)
    readouts.splice(1, 0, {
      id: 'goal',
      label: t('goal'),
      value: text.number(goal),
      isTerm: true,
    });
  return readouts;
}

export function arcadeResult(
  { phase, score, timeMs, options }: Arcade,
  text: TextController,
): Pick<Result, 'title' | 'stats'> {
  const { t } = text;
  return {
    title: t(phase === 'solved' ? 'won' : 'gameOver'),
    stats: [
      {
        id: 'score',
        label: t('score'),
        value: text.number(score),
        scale: options.goal ? t('outOf', { most: options.goal }) : undefined,
      },
      { id: 'timer', label: t('time'), value: text.exactTime(timeMs) },
    ],
  };
}

export function arcadeSummary({ phase, score, timeMs }: Arcade, text: TextController): string[] {
  const key = { solved: 'lineWon', over: 'lineLost', playing: 'lineUnfinished' }[phase];
  return [text.t(key), text.t('pointCount', { count: score }), text.time(timeMs)];
}
