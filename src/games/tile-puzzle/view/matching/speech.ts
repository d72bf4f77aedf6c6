import type { Quiz } from '../../../../kit/rules.js';
import type { Translate } from '../../../../kit/view.js';
import { answerAt, isJudged, isLocked, type MatchSet } from '../../rules/match-set.js';

/** What a cell shows, in words: its question, its answer, and what a Check has found. */
export function describePair(set: MatchSet, cell: number, { list }: Quiz, t: Translate): string {
  const line = cell < set.questions.length ? list[set.questions[cell]] : undefined;
  const question = line?.text ?? t('match.spare');
  const pair = t('match.pair', { question, answer: answerAt(set, cell) });
  if (!line || !set.judged.length) return pair;
  if (isLocked(set, cell)) return `${pair} ${t('questions.right')}`;
  const verdict = isJudged(set, cell) ? ` ${t('match.wrong')}` : '';
  return `${pair}${verdict} ${t('match.rightAnswer')} ${line.right}.`;
}

/** What the player is to do with this set, or that it is done. */
export function adviceFor({ judged }: MatchSet, t: Translate): string {
  const right = judged.filter(({ isRight }) => isRight).length;
  const count = judged.length;
  if (!count) return t('match.tagline');
  return right < count ? t('match.mend', { right, count }) : t('match.allRight');
}
