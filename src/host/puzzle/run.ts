import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import { REDO, UNDO } from '../../engine/record.js';
import type { Part } from '../../features/part.js';
import { createCanvas } from '../../platform/canvas.js';
import { labelOf, type Share } from '../../ui/content.js';
import { dock } from '../../ui/dock.js';
import { createPeek } from '../../ui/peek.js';
import {
  puzzleCommands,
  puzzleReadouts,
  puzzleResult,
  puzzleSummary,
} from '../../ui/puzzle-hud.js';
import type { Stage } from '../definition.js';
import type { Host } from '../host.js';
import { emit } from '../dom-events.js';
import { whenNeeded } from '../parts.js';
import { contentOf } from '../render.js';
import type { Runner } from '../runner.js';
import { assistanceOf } from './assistance.js';
import type { PuzzleDefinition, PuzzleMethods, PuzzleStatus, PuzzleView } from './definition.js';
import { optionalStoredFeatures } from './optional-stored-features.js';
import { askBeforeLeaving } from './leaving.js';
import type { OwnPhoto } from './own-photo.js';
import { puzzlePicture } from './picture.js';
import { wakeEachSecond } from './seconds.js';

/** Runs one element's puzzle: its picture, clock, hints, history and tools. */
export function runPuzzle(
  host: Host<Puzzle>,
  stage: Stage<PuzzleTypes, Puzzle>,
  definition: PuzzleDefinition,
): Runner<Puzzle> {
  const { element, session, rules, dialogs, optionals, snapshots, text, t } = host;
  const needsPicture = (): boolean =>
    !rules.options || (definition.needsPicture?.(rules.options) ?? true);
  const picture = puzzlePicture(host, definition.builtInPicture);
  let photo: OwnPhoto | undefined;
  const assistance = assistanceOf(host, definition.solver);
  /** The whole picture, while the player looks at it. */
  let peek: Element | undefined;

  const isOnOwnBoard = (game?: Puzzle): boolean => !!definition.asksOnOwnBoard && !!game?.quiz;
  /** A list is not among the options until its code is here. */
  const skipsPicture = (): boolean =>
    !!definition.asksOnOwnBoard &&
    !!element.questions &&
    (optionals.isWaiting || 'questions' in rules.options);
  const releasePicture = (): void => picture.slot.request(null, { maxPixels: 0 });
  // A script may restore a picture's game on a tag that has skipped it. A blank of its shape stands in.
  const canvas = (): HTMLCanvasElement =>
    picture.slot.picture?.canvas ??
    optionals.ask(definition.builtInPicture!)?.canvas() ??
    createCanvas(3, 2).canvas;
  const methods: PuzzleMethods = {
    hint: () => assistance.hint(view),
    undo: () => session.send(UNDO),
    redo: () => session.send(REDO),
    solve: () => assistance.solve(),
  };
  const togglePeek = (): void => {
    const opens = !peek && view.allowsPeek;
    peek = opens ? createPeek(status.canvas, labelOf(contentOf(host)), togglePeek) : undefined;
    host.input.pointers.cancelAll();
    host.frame.focusSoon();
  };
  const askForHint = (): void => {
    const game = session.playing;
    if (game?.isNextHintHelp && !game.hasHintForPosition)
      dialogs.open({
        title: t('hintOver'),
        text: t('hintOverText'),
        label: t('hintAnyway'),
        run: methods.hint,
      });
    else void methods.hint();
  };
  const run = {
    ...methods,
    hint: askForHint,
    picture: togglePeek,
    solve: () => dialogs.confirm(t('solve'), methods.solve),
    save: () => optionals.use(optionalStoredFeatures, ({ saveToFile }) => saveToFile(host)),
    open: () =>
      dialogs.confirm(t('openFile'), () =>
        optionals.use(optionalStoredFeatures, ({ openFromFile }) => openFromFile(host, view)),
      ),
  };

  const hud: Part<PuzzleTypes, Puzzle> = {
    get blocksInput(): boolean {
      return !!peek;
    },

    shown: () => (peek = undefined),

    activityChanged(): void {
      if (!session.isRunning) peek = undefined;
    },

    changed({ history }): void {
      if (history) stage.say(t(history === 'undo' ? 'undone' : 'redone'));
      if (session.replay) return;
      peek = undefined;
      snapshots.invalidate();
    },

    proposed: () => snapshots.invalidate(),
    reconciled: () => snapshots.invalidate(),

    stepped(change, { moves, progress }): void {
      if (change.action?.type === 'answer') return;
      const action = structuredClone(change.history ? { type: change.history } : change.action);
      emit(element, 'move', {
        action,
        moves,
        progress,
        ...definition.moveDetail?.(change),
        ...(change.player && { player: change.player }),
      });
    },

    // A file chooser opens only within the click, so its code must be here by then.
    rendered: () => dialogs.current === 'menu' && optionals.held(optionalStoredFeatures),

    presentAlways: () => ({ help: isOnOwnBoard(session.game) ? [] : [t('puzzleKeys')] }),

    present(game, { pickers, result }): Share {
      const isIdle = !session.playing || assistance.blocksInput;
      const isPeeking = view.allowsPeek ? !!peek : undefined;
      const [count] = game.starMoves;
      const missesStars = game.stars % 3 && !game.quiz && element.theme !== 'classic';
      const notes = missesStars
        ? [t(game.moves > count ? 'starsByMoves' : 'starsByHints', { count })]
        : [];
      return {
        readouts: puzzleReadouts(game, text),
        commands: puzzleCommands(
          game,
          { isIdle, isPeeking, canPickSize: pickers.length > 0, hasStake: host.play.hasStake, run },
          t,
        ),
        overlay: [peek],
        result: result && { ...puzzleResult(game, text), notes },
      };
    },
  };

  const status: PuzzleStatus = {
    get picture() {
      return picture.slot.picture;
    },
    get canvas() {
      return canvas();
    },
    get isSolving() {
      return assistance.blocksInput;
    },
  };
  const forPuzzle = {
    start: () => host.dealer.start(),
    hold: (isHeld: boolean) => isHeld !== session.holds.has('view') && session.hold('view', isHeld),
  };
  const view: PuzzleView = definition.view(Object.assign(stage, forPuzzle), status);
  const ownPhoto = whenNeeded(
    () => (element as { upload?: boolean }).upload,
    optionalStoredFeatures,
    ({ OwnPhoto }) => (photo = new OwnPhoto(host, needsPicture)),
  );
  return {
    view,
    parts: [picture, assistance, wakeEachSecond(host), hud, ownPhoto, askBeforeLeaving(host)],
    methods,
    canvas,
    dock,
    resumesItself: true,
    loadPicture: () =>
      skipsPicture()
        ? void releasePicture()
        : picture.load(photo?.current(), definition.pictureNeeds?.(rules.options)),
    releasePicture,
    summary: (game) => puzzleSummary(game, text, isOnOwnBoard(game)),
  };
}
