import { html } from 'lit';
import { dealWith } from '../../engine/deal.js';
import type { Game } from '../../engine/game.js';
import type { Part } from '../../features/part.js';
import type { Share } from '../../ui/content.js';
import { CLOSE } from '../../ui/icons.js';
import { renderMissed } from '../../ui/questions/missed.js';
import type { Host } from '../host.js';
import { pictureOf } from './pictures.js';

const PRACTISE_ICON = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';

/** Says what a game will ask, gives its grade with what was missed, and runs the practice of that. */
export function review({ session, dealer, element, t }: Host): Part {
  /** The game whose result waits during the practice. */
  let finished: Game | undefined;

  let hasJustEnded = false;

  const practise = (game: Game): void => {
    const { rules, seed, options, setup, quiz } = (finished = game);
    const carried = { answers: quiz!.answers, done: [], practice: true };
    dealer.play({ ...dealWith(rules, seed, options, { ...setup, ...carried }), rules });
  };

  const presentPractice = ({ quiz, isRealTime }: Game): Share => {
    const { count, asked, log } = quiz!;
    const hidesBoard = !isRealTime && !!(asked ?? log[0])?.choices;
    const label = t('questions.back');
    const run = (): void => (finished ? dealer.restore(finished) : dealer.newGame());
    return {
      hidesBoard,
      overlay: [html`<i class="practice ${hidesBoard ? 'on-cards' : ''}"></i>`],
      notes: [t('questions.practice')],
      commands: [
        ...(hidesBoard ? ['hint', 'undo', 'redo', 'picture', 'solve'] : []).map((id) => ({
          id,
          isAvailable: false,
        })),
        { id: 'new', isAvailable: false },
        session.live?.phase === 'playing' && {
          id: 'leave',
          word: 'new',
          place: 'offer',
          label,
          icon: CLOSE,
          run,
        },
      ],
      result: {
        title: t('questions.practised'),
        text: t('questions.count', { count }),
        notes: [t('questions.practice')],
        onward: { label, run },
      },
    };
  };

  return {
    shown(game): void {
      if (game === session.live && !game.quiz?.isPractice) finished = undefined;
    },

    ended: ({ quiz }) => (hasJustEnded = !!quiz),

    // Below a puzzle's picture, a long result may end under a phone's screen.
    rendered(): void {
      const root = element.shadowRoot!;
      if (hasJustEnded && root.activeElement)
        root.querySelector('.docked .card')?.scrollIntoView({ block: 'nearest' });
      hasJustEnded = false;
    },

    present(game, { result }): Share {
      const { quiz } = game;
      const { refusal } = dealer.settings;
      if (!quiz) {
        const notes = refusal ? [t('questions.refused', { reason: refusal })] : [];
        return { notes, result: { notes } };
      }
      if (quiz.isPractice) return presentPractice(game);
      const count = quiz.list.length;
      if (!result)
        return { notes: session.phase === 'ready' ? [t('questions.count', { count })] : [] };
      const line = t('questions.line', { right: quiz.rightCount, count });
      const missed = quiz.answers.filter(({ isRight }) => !isRight);
      return {
        result: {
          ...(game.phase === 'solved' ? { text: line } : { notes: [line] }),
          panel: renderMissed(quiz, missed, t, (text) => pictureOf(element, text)),
        },
        commands: [
          missed.length > 0 && {
            id: 'practise',
            place: 'offer',
            label: t('questions.practise'),
            icon: PRACTISE_ICON,
            run: () => practise(game),
          },
        ],
      };
    },
  };
}
