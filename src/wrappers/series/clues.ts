/** What finished games have revealed. */
import { markOfReward } from '../../platform/reward-mark.js';
import type { Journey } from './journey.js';
import { EARNED } from './progress.js';
import type { Step } from './step.js';

/** The games that the player can look back on. */
export function cluesOf(journey: Journey): Step[] {
  const isBehind = (step: Step): boolean => journey.isDone(step) && !journey.isEarly(step);
  return journey.steps.filter((step) => step !== journey.current && isBehind(step));
}

/** Whether the game's own reward is the one that was won. */
export function showsReward(journey: Journey, step: Step): boolean {
  const { standing, result, reward } = journey.entryOf(step) ?? {};
  const isWon = standing === EARNED && result?.phase === 'solved';
  return isWon && journey.isSameOffer(reward, markOfReward(step.reward));
}

/** A tile puzzle's `words`, as they read once it is solved. */
function sentenceOf(words: string): string {
  return words.replace(/\\(.)|\s\{(?:\\.|[^}])*\}|\s\|\|?\s/g, (found, escaped?: string) =>
    found.includes('{') ? (escaped ?? '') : (escaped ?? (found.includes('||') ? '\n' : ' ')),
  );
}

/** The author's own nodes and words, as the result screen showed them. */
export function revealedBy(journey: Journey, step: Step): (Node | string)[] {
  const phase = journey.entryOf(step)?.result?.phase;
  const { element, reward } = step;
  const slot = phase === 'solved' ? 'solved' : phase && step.isBreak ? 'gameover' : undefined;
  const words = phase === 'solved' && step.option('words');
  const prize = reward && showsReward(journey, step) ? [reward.content, reward] : [];
  return [
    ...(words ? [sentenceOf(words)] : []),
    ...prize.flatMap(({ childNodes }) => [...childNodes]),
    ...(slot ? element.querySelectorAll(`[slot=${slot}]`) : []),
  ];
}
