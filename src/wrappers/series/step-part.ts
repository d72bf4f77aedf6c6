/** What a series adds to each of its games: it hears the results, and leads on. */
import { html } from 'lit';
import type { Game } from '../../engine/game.js';
import { DAILY } from '../../engine/seed.js';
import type { Part } from '../../features/part.js';
import type { Opening, Request } from '../../session/source.js';
import type { Share } from '../../ui/content.js';
import { actionsOf, isInGamesBar, onwardOf } from './actions.js';
import { showsReward } from './clues.js';
import { carriedFrom } from './first-try.js';
import { EARNED } from './progress.js';
import type { Scene } from './scene.js';
import type { Step } from './step.js';

/** A game that was solved before opens as it ended, unless a later try is under way. */
function finishedGame({ journey }: Scene, step: Step, { reason, kept }: Request): Opening | void {
  const { play, rebuild } = step.port!;
  const { standing, result } = journey.entryOf(step) ?? {};
  if (reason !== 'settings' || kept || result?.phase !== 'solved' || !result.record) return;
  // The author may have put another game under this one's identity.
  if (result.record.game !== step.element.localName) return;
  // Each day has a game of its own, and a win on the player's photo was no win of this picture.
  if (play.settings.seed === DAILY || !play.canEarn || !(standing === EARNED || result.assisted))
    return;
  const { form, name, required } = step.game!;
  // The next person at this computer must not hand it in.
  if (form && (name || required) && journey.memory!.settings.isAutomatic) return;
  if (!result.assisted && step.reward && !showsReward(journey, step)) return;
  return { game: rebuild(result.record) };
}

/** On a phone a pupil has room for one bar, so the series' buttons go into the game's. */
function barShare(scene: Scene, step: Step): Share | void {
  const { journey, text, pupilName } = scene;
  if (step !== journey.current || !isInGamesBar(scene, step)) return;
  const { steps } = journey;
  const place = `${text.number(steps.indexOf(step) + 1)}/${text.number(steps.length)}`;
  const { phase } = step.port!.play;
  const isStuck = phase === 'error';
  return {
    // During play it would take the room of the game's own buttons.
    readouts: [phase === 'ready' && { id: 'pupil', label: pupilName, value: place, isTerm: true }],
    notes: phase === 'paused' ? [`${pupilName} ${place}`] : [],
    commands: actionsOf(scene).map((action) => ({
      ...action,
      place: isStuck && action.id === 'onward' ? 'error' : 'end',
    })),
  };
}

function screenShare(scene: Scene, step: Step, game: Game, isRevisit: boolean): Share | void {
  const { journey, t } = scene;
  const { phase } = step.port!.play;
  const hasEnded = phase === 'solved' || phase === 'over';
  const first = journey.plan.grading === 'first' ? journey.firstGradeOf(step) : undefined;
  const isLater = !!game.quiz && first !== undefined && (!hasEnded || first !== game.grade);
  const remarks = isLater ? [t('seriesFirstCounts', { percent: first })] : [];
  if (game.quiz?.isPractice) return;
  if (!hasEnded) {
    // A course keeps no record, so there may be no finished game to show its caption with.
    const wasSolved = phase === 'ready' && journey.entryOf(step)?.result?.phase === 'solved';
    return { notes: remarks, footer: wasSolved ? html`<slot name="solved"></slot>` : undefined };
  }
  const onward = onwardOf(scene, step);
  if (!onward) return;
  // A course's frame may be taller than the screen, with the bar's warning out of sight.
  const { settings, troubles } = journey.memory!;
  const notes = [...remarks, ...(settings.isScorm ? [...troubles].map((key) => t(key)) : [])];
  if (!journey.isDone(step)) return { commands: [{ ...onward, id: 'skip', place: 'offer' }] };
  if (!isRevisit) return { result: { notes, onward } };
  // Play again keeps the main button. A gallery's bar has the way back.
  const isInBar = !journey.isFixed && !isInGamesBar(scene, step);
  return { result: { notes }, commands: [!isInBar && { ...onward, id: 'leave', place: 'offer' }] };
}

export function stepPart(scene: Scene, step: Step): Part {
  const { journey, series } = scene;
  const { invalidate } = series.options;
  let fireComplete: (() => void) | undefined;
  let answerCount = 0;
  /** The game that has ended on this visit. Any other result is one that the player came back to. */
  let lastEnded: Game | undefined;
  const changed = (_: unknown, game: Game): void => {
    const { playing, live } = step.port!.play;
    if (step !== journey.current || !playing) return;
    const isAnswer = answerCount !== (answerCount = game.quiz?.log.length ?? 0);
    if (journey.progress.place !== step.id && (live!.moves || isAnswer)) journey.visit(step);
    // The last answer goes with the result.
    if (isAnswer && game.phase === 'playing' && journey.noteAnswers(step, game)) journey.save();
    else journey.reportSoon();
  };
  // A result of an earlier visit fires no `complete`, since the page may navigate at that event.
  const recalled = (game: Game): void => {
    // It may be of an attempt that the teacher has cleared.
    if (journey.memory!.course && !journey.isLoaded) return;
    journey.noteAnswers(step, game);
    journey.note(step, step.entryFor(game));
    journey.refresh();
  };
  return {
    get needsQuestions(): boolean {
      return series.report === 'scorm';
    },

    get isPrize(): boolean {
      return scene.hasPrize;
    },

    keepsWins: true,
    isStake: true,
    source: { waitsFor: 'save', open: (request) => finishedGame(scene, step, request) },
    carry: () => carriedFrom(journey.progress.firstTries?.[step.id], step.port!.questions),
    changed,
    answered: changed,
    propertyChanged: invalidate,
    attempted: () => series.ownerDocument.URL === scene.address || invalidate(),
    phaseChanged: () => series.requestUpdate(),

    shown(game): void {
      answerCount = game.quiz?.log.length ?? 0;
      // Under its own key, a game may hold a pupil's win from before it was put in this series.
      const hasOwnSaves =
        journey.memory?.settings.pupil && step.element.hasAttribute('storage-key');
      if (hasOwnSaves && game.phase === 'solved' && !journey.entryOf(step))
        queueMicrotask(() => recalled(game));
    },

    reached(milestone): void {
      if (step !== journey.current) return;
      const { startedItself, live } = step.port!.play;
      if (milestone === 'pause' && live?.isRealTime && journey.memory!.isReporting) journey.save();
      // A game that starts by itself is no choice of the player's.
      if ((milestone === 'start' || milestone === 'resume') && !startedItself) journey.visit(step);
    },

    ended(game): void {
      fireComplete = undefined;
      if (game.quiz?.isPractice || journey.lacksPlayer || journey.doorOf(step) !== 'open') return;
      lastEnded = game;
      journey.isChosen ||= step === journey.current;
      journey.noteAnswers(step, game);
      fireComplete = journey.note(step, step.entryFor(game));
    },

    decided: () => fireComplete?.(),

    recalled,
    presentAlways: () => barShare(scene, step),
    present: (game) => screenShare(scene, step, game, game !== lastEnded),
  };
}
