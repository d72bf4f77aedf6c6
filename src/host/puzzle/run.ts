import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import { REDO, UNDO } from '../../engine/record.js';
import { createPeek } from '../../ui/peek.js';
import {
  puzzleControls,
  puzzleReadouts,
  puzzleResult,
  puzzleSummary,
} from '../../ui/puzzle-hud.js';
import type { Context } from '../context.js';
import { emit } from '../dom-events.js';
import type { Runner } from '../runner.js';
import { Assistance } from './assistance.js';
import type {
  PuzzleDefinition,
  PuzzleMethods,
  PuzzleStage,
  PuzzleStatus,
  PuzzleView,
} from './definition.js';
import { optionalKeeping } from './optional-keeping.js';
import type { OwnPhoto } from './own-photo.js';
import { PuzzlePicture } from './picture.js';
import { wakeEachSecond } from './seconds.js';

/** Runs one element's puzzle: its picture, clock, hints, history and tools. */
export function runPuzzle<T extends PuzzleTypes>(
  context: Context<T, Puzzle<T>>,
  definition: PuzzleDefinition<T, unknown>,
): Runner<T, Puzzle<T>> {
  const { element, session, dialogs, optionals, text, t } = context;
  const needsPicture = (): boolean =>
    !session.options || (definition.needsPicture?.(session.options) ?? true);
  const picture = new PuzzlePicture(context, definition.builtInPicture);
  let photo: OwnPhoto<T> | undefined;
  const assistance = new Assistance(context, definition.solver);
  /** The whole picture, while the player looks at it. */
  let peek: Element | undefined;

  const canvas = (): HTMLCanvasElement =>
    picture.slot.picture?.canvas ?? definition.builtInPicture!.value!.canvas();
  const methods: PuzzleMethods<T> = {
    hint: () => assistance.hint(view),
    undo: () => session.send(UNDO),
    redo: () => session.send(REDO),
    solve: () => assistance.solve(),
  };
  const togglePeek = (): void => {
    const opens = !peek && view.allowsPeek;
    peek = opens ? createPeek(status.canvas, context.content().label, togglePeek) : undefined;
    context.input.pointers.cancelAll();
    context.frame.focusSoon();
  };
  const run = {
    ...methods,
    picture: togglePeek,
    solve: () => dialogs.confirm(t('solve'), methods.solve),
    save: () => optionals.use(optionalKeeping, ({ saveToFile }) => saveToFile(context)),
    open: () =>
      dialogs.confirm(t('openFile'), () =>
        optionals.use(optionalKeeping, ({ openFromFile }) => openFromFile(context, view)),
      ),
  };

  context.add(picture);
  context.add(assistance);
  context.add(wakeEachSecond(context));
  context.add({
    get blocksInput(): boolean {
      return !!peek;
    },

    shown: () => (peek = undefined),

    activityChanged(): void {
      if (!session.isRunning) peek = undefined;
    },

    changed({ history }): void {
      if (history) context.say(t(history === 'undo' ? 'undone' : 'redone'));
      if (session.replay) return;
      peek = undefined;
      if (!assistance.blocksInput) session.checkpoint();
      context.stateChanged();
    },

    stepped(change, { moves, progress }): void {
      const action = structuredClone(change.history ? { type: change.history } : change.action);
      emit(element, 'move', {
        action,
        moves,
        progress,
        ...definition.moveDetail?.(change),
        ...(change.player && { player: change.player }),
      });
    },

    presentAlways({ help }): void {
      help.push(t('puzzleKeys'));
      // A file chooser opens only within the click, so its code must be here by then.
      if (dialogs.current === 'menu') optionalKeeping.fetch()?.catch(() => {});
    },

    present(content, game): void {
      const isIdle = !session.playing || assistance.blocksInput;
      const isPeeking = view.allowsPeek ? !!peek : undefined;
      content.readouts = puzzleReadouts(game, text);
      content.controls = puzzleControls(
        game,
        { isIdle, isPeeking, canPickSize: content.pickers.length > 0, run },
        t,
      );
      content.overlay.push(peek);
      if (!content.result) return;
      Object.assign(content.result, puzzleResult(game, text));
      if (game.stars % 3 && element.theme !== 'classic')
        content.result.notes.push(
          t(game.moves > game.starMoves[0] ? 'starsByMoves' : 'starsByHints', {
            count: game.starMoves[0],
          }),
        );
    },
  });
  optionals.whenNeeded(
    optionalKeeping,
    () => (element as { upload?: boolean }).upload,
    ({ OwnPhoto }) => context.add((photo = new OwnPhoto(context, needsPicture))),
  );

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
  const view: PuzzleView<T> = definition.view(context as PuzzleStage<T>, status);
  return {
    view,
    methods,
    canvas,
    resumesItself: true,
    loadPicture: () => picture.load(photo?.current(), definition.pictureNeeds?.(session.options)),
    releasePicture: () => picture.slot.request(null, { maxPixels: 0 }),
    summary: (game) => puzzleSummary(game, text),
  };
}
