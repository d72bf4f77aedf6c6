/** What the snake's bar, result and speech say. */
import type { Arcade, Reason } from '../../../kit/rules.js';
import {
  box,
  showsWord,
  words,
  type ArcadeStage,
  type Markup,
  type Share,
  type Translate,
} from '../../../kit/view.js';
import { nearestRat } from '../rules/food.js';
import type { SnakeTypes } from '../rules/index.js';
import type { Item } from '../rules/item.js';
import { isDuel } from '../rules/options.js';
import type { World } from '../rules/world.js';
import { ITEM_SLOTS } from './art/skins.js';
import type { ItemPainter } from './item-painter.js';
import { offsetTo } from './sounds.js';

type Stage = ArcadeStage<SnakeTypes>;

export const CRASH_KEYS: Partial<Record<Reason, string>> = {
  wall: 'snake.hitWall',
  self: 'snake.hitSelf',
  obstacle: 'snake.hitObstacle',
  enemy: 'snake.hitEnemy',
};

/** What each of two snakes is called; nothing where there is one. */
export function snakeNames({ snakes, mode }: World, t: Translate): string[] {
  if (isDuel(mode)) return [1, 2].map((player) => t('snake.player', { player }));
  return snakes.length > 1 ? [t('snake.you'), t('snake.rival')] : [];
}

/** Such as "Rat: 3 left, 12 up." Without an item, it is the nearest rat. */
export function whereIs(
  { t, text, skin }: Stage,
  items: ItemPainter,
  world: World,
  item?: Item,
): string {
  item ??= nearestRat(world, world.snakes[0].head);
  if (!item) return '';
  const [dx, dy] = offsetTo(world, item.cell);
  const place = text.list([
    !!dx && t(dx < 0 ? 'snake.left' : 'snake.right', { count: Math.abs(dx) }),
    !!dy && t(dy < 0 ? 'snake.up' : 'snake.down', { count: Math.abs(dy) }),
  ]);
  const slot = ITEM_SLOTS[item.kind];
  const name = skin.picture(slot, items.turnOf(item))?.name ?? '';
  return t(item.kind === 'rat' ? 'snake.ratAt' : 'snake.cheeseAt', { place, [slot]: name });
}

/** The line under the field, where `hud` allows it. The styles show one of the two strings, by the device. */
export function controlsLine({ t, attributes }: Stage, forKeys: string, forTouch: string): Markup {
  return showsWord(attributes.hud, 'controls')
    ? box({ class: 'controls', part: 'controls' }, words(t(forKeys)), words(t(forTouch)))
    : '';
}

/** Each snake's score, the length, the cause of a crash and the line of controls. */
export function presentSnakes(stage: Stage, { world, reason }: Arcade<SnakeTypes>): Share {
  const { t, text } = stage;
  const { snakes, winner, end } = world;
  const isPair = snakes.length > 1;
  const hasTwoPlayers = isDuel(world.mode);
  const names = snakeNames(world, t);
  const scores = snakes.map(({ score }, player) => ({
    id: player ? 'secondScore' : 'score',
    word: 'score',
    after: 'score',
    scale: undefined,
    label: names[player] ?? t('score'),
    value: text.number(score),
  }));
  const length = { id: 'length', label: t('snake.length'), value: text.number(snakes[0].length) };
  const crashKey = !snakes[0].alive && !hasTwoPlayers && CRASH_KEYS[reason!];
  const winsKey = hasTwoPlayers ? 'snake.playerWins' : winner && 'snake.rivalWins';
  const titleKey = isPair && end && (winner === null ? 'snake.draw' : winsKey);
  return {
    readouts: [...scores, { ...length, optional: true }],
    overlay: [
      hasTwoPlayers
        ? controlsLine(stage, 'snake.duelKeys', 'snake.duelTouch')
        : controlsLine(stage, 'snake.keys', 'snake.touch'),
    ],
    result: {
      title: titleKey ? t(titleKey, { player: winner! + 1 }) : undefined,
      text: crashKey ? t(crashKey) : undefined,
      stats: isPair ? scores : [{ ...length, after: 'score' }],
    },
  };
}
