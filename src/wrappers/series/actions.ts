/** What a player can ask of a series during a game. */
import type { Command } from '../../ui/controls.js';
import { isWholeList } from '../../ui/hud.js';
import { GALLERY, HAND_IN, KEY, NEXT, PERSON } from '../icons.js';
import { cluesOf } from './clues.js';
import type { Scene } from './scene.js';
import type { Step } from './step.js';

function toGallery({ journey, t }: Scene): Command {
  return { id: 'gallery', label: t('seriesAll'), icon: GALLERY, run: () => journey.visit(null) };
}

/** Where a game that has ended leads, if it may be left. */
export function onwardOf(scene: Scene, step: Step): Command | undefined {
  const { journey, t } = scene;
  const isDone = journey.isDone(step);
  if (!journey.isFixed) return isDone ? toGallery(scene) : undefined;
  if (!isDone && !journey.canSkip(step)) return;
  const label = t(isDone ? 'seriesNext' : 'seriesSkip');
  return { id: 'onward', label, icon: NEXT, run: () => journey.next() };
}

export function handInOf(scene: Scene): Command | false {
  const run = (): void => scene.open('handIn');
  return (
    scene.series.handIn && { id: 'handIn', label: scene.t('seriesHandIn'), icon: HAND_IN, run }
  );
}

export function nextPupilOf({ journey, pupils, t }: Scene): Command | false {
  const run = (): void => pupils.leave();
  const label = t('seriesNotYou', { name: pupils.name ?? '' });
  return !!journey.memory?.settings.pupil && { id: 'nextPupil', label, icon: PERSON, run };
}

export function actionsOf(scene: Scene): Command[] {
  const { journey, t } = scene;
  const step = journey.current!;
  const phase = step.port?.play.phase;
  // A result screen leads on by itself, and a lock lists the clues.
  const isOnResult = (phase === 'solved' || phase === 'over') && step.game!.screens !== 'none';
  const hasClues = journey.hasLocks && !journey.lock && cluesOf(journey).length > 0;
  const openClues = (): void => scene.open('clues');
  return [
    !journey.isFixed && toGallery(scene),
    hasClues && { id: 'clues', label: t('seriesClues'), icon: KEY, run: openClues },
    handInOf(scene),
    nextPupilOf(scene),
    journey.isFixed && !isOnResult && onwardOf(scene, step),
  ].filter((action) => !!action);
}

/** Whether the actions go into the game's own menu, in place of a second bar. */
export function isInGamesBar({ series, journey }: Scene, { port, game }: Step): boolean {
  return series.handIn && !!port && !journey.lock && !isWholeList(game!.hud);
}
