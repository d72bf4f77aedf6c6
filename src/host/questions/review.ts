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

  const practise = (game: Game): void => {
    const { rules, seed, options, setup, quiz } = (finished = game);
    const carried = { answers: quiz!.answers, done: [], practice: true };
    dealer.play({ ...dealWith(rules, seed, options, { ...setup, ...carried }), rules });
  };

  const presentPractice = (count: number): Share => {
    const label = t('questions.back');
    const run = (): void => (finished ? dealer.restore(finished) : dealer.newGame());
    return {
      notes: [t('questions.practice')],
      commands: [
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

    present(game, { result }): Share {
      const { quiz } = game;
      const { refusal } = dealer.settings;
      if (!quiz) {
        const notes = refusal ? [t('questions.refused', { reason: refusal })] : [];
        return { notes, result: { notes } };
      }
      if (quiz.isPractice) return presentPractice(quiz.count);
      const count = quiz.list.length;
      if (!result)
        return { notes: session.phase === 'ready' ? [t('questions.count', { count })] : [] };
      const missed = quiz.answers.filter(({ isRight }) => !isRight);
      return {
        result: {
          notes: [t('questions.line', { right: quiz.rightCount, count })],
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
