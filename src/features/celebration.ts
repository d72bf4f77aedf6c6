import type { Look } from '../platform/look.js';
import { arpeggio, type Sound } from '../platform/sound.js';
import type { Surface } from '../platform/surface.js';
import { resultText } from '../ui/content.js';
import type { FeatureContext } from './feature.js';
import type { Part } from './part.js';

const WIN_SOUND = arpeggio([72, 76, 79, 84, 88], 0.09, { length: 0.5 });
const LOSE_SOUND = arpeggio([64, 60, 57, 52], 0.14, { length: 0.35 });

const SCRAPS = 36;

/** Drops confetti over the stage. Each scrap removes itself. */
function dropConfetti(stage: HTMLElement): void {
  for (let i = 0; i < SCRAPS; i++) {
    const scrap = stage.appendChild(document.createElement('i'));
    const spread = (): number => Math.random() - 0.5;
    scrap.className = 'confetti';
    scrap.style.left = `${(100 * (i + 0.5)) / SCRAPS}%`;
    scrap.style.background = `hsl(${i * 47} 85% 60%)`;
    const landing = `translate(${spread() * 160}px, ${stage.offsetHeight * (0.75 + spread() / 2)}px)`;
    const fall = scrap.animate(
      {
        transform: ['none', `${landing} rotate3d(1, 2, 1, ${spread() * 5}turn)`],
        opacity: [1, 1, 0],
      },
      { duration: 1600 + spread() * 700, delay: Math.random() * 350, easing: 'ease-in' },
    );
    fall.onfinish = fall.oncancel = (): void => scrap.remove();
  }
}

/** Marks the end of a game: with a sound, with words for a screen reader, and for good news with confetti. */
export function celebration(
  context: FeatureContext,
  stage: { look: Look; sound: Sound; surface: Surface; say(text: string): void },
): Part {
  return {
    ended({ phase }): void {
      const { play, text, t } = context;
      const { look, sound, surface, say } = stage;
      const result = context.content().result!;
      const { stars, isNewBest } = result;
      const isWin = phase === 'solved';
      const isPlain = look.reducedMotion || look.classic;
      sound.play(isWin ? WIN_SOUND : LOSE_SOUND, isWin ? 'win' : 'lose');
      if ((isWin || isNewBest) && play.isInSight && !isPlain)
        dropConfetti(surface.element.parentElement!);
      const figures = result.stats.map(({ label, value }) => `${label} ${value}`);
      say(
        text.list([
          result.title,
          stars > 0 && t('stars', { count: stars }),
          isNewBest && t('newBest'),
          resultText(result),
          ...figures,
        ]),
      );
    },
  };
}
