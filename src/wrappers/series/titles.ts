import type { GameElement } from '../../host/game-element.js';
import { childImage } from '../../platform/page-image.js';
import { DAY_MS } from '../time.js';
import type { Scene } from './scene.js';
import type { Step } from './step.js';

/** A date that is nearer than this needs no year. */
const YEARLESS_MS = 150 * DAY_MS;

/** Whether a game's picture, and so its description, is still to be found out. */
export function isSecret({ journey }: Scene, step: Step): boolean {
  const isSolved = journey.entryOf(step)?.result?.phase === 'solved';
  const isMystery =
    !!step.option('mystery') || (!step.game && step.element.hasAttribute('mystery'));
  return !isSolved && (isMystery || journey.doorOf(step) !== 'open' || !journey.mayVisit(step));
}

/** A day such as `2027-12-01`, in the player's language. */
export function dayText({ text }: Scene, day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(text.lang, { ...parts, timeZone: 'UTC' });
}

/** When a door opens, by the player's clock. */
export function openingText(scene: Scene, { opening }: Step): string {
  const { at, day, hasTime } = opening!;
  const year = Math.abs(at - scene.journey.now) > YEARLESS_MS ? 'numeric' : undefined;
  const parts = { day: 'numeric', month: 'long', year } as const;
  if (!hasTime) return dayText(scene, day, parts);
  return new Date(at).toLocaleString(scene.text.lang, {
    ...parts,
    hour: 'numeric',
    minute: '2-digit',
  });
}

function kindOf({ text }: Scene, { game }: Step): string {
  if (!game) return '';
  const [key, english] = (game.constructor as typeof GameElement).title;
  text.learn({ [key]: english });
  return (game.strings?.[key] as string | undefined) ?? text.t(key);
}

/** Its headline, or else whatever tells it from the others: its picture's description, its date or its place. */
export function titleOf(scene: Scene, step: Step): string {
  const { steps } = scene.journey;
  const { element, opening } = step;
  const alt = (): unknown =>
    isSecret(scene, step) ? '' : (step.option('alt') ?? childImage(element)?.alt);
  const title = step.option('headline') ?? (alt() as string | undefined);
  if (title) return title;
  if (opening?.day) return dayText(scene, opening.day, { day: 'numeric', month: 'long' });
  const hasTwin = steps.some(
    (other) => other !== step && other.element.localName === element.localName,
  );
  const kind = kindOf(scene, step);
  return hasTwin ? `${kind} ${scene.text.number(steps.indexOf(step) + 1)}` : kind;
}
