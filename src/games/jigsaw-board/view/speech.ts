import { colOf, rowOf } from '../../../kit/rules.js';
import type { Translate } from '../../../kit/view.js';
import { cellUnder } from '../rules/blocks.js';
import type { JigsawAction, JigsawTypes } from '../rules/index.js';
import type { Point } from '../rules/table.js';
import { centreOf, type World } from '../rules/world.js';
import type { Strip } from './strip.js';

/** Puts the table into words. A piece is named for the part of the picture that it shows. */
export class Speech {
  readonly #world: World;
  readonly #t: Translate;
  readonly #strip: Strip;

  constructor(world: World, t: Translate, strip: Strip) {
    this.#strip = strip;
    this.#world = world;
    this.#t = t;
  }

  piece(piece: number): string {
    const t = this.#t;
    const { members, turn, tray } = this.#world.groups[piece];
    const parts = [
      this.#about('jigsaw.piece', piece),
      members.length > 1 && t('jigsaw.group', { count: members.length }),
      this.#world.options.rotate && t(`jigsaw.turn${turn}`),
      tray === null
        ? this.#strip.holds(piece)
          ? t('jigsaw.inStrip')
          : this.#place(centreOf(this.#world, piece))
        : t('jigsaw.inTray', { name: tray }),
    ];
    return parts.filter(Boolean).join(t('listSeparator'));
  }

  /** What is at a point, in cells. */
  spot(at: Point): string {
    const { groups, slots, options } = this.#world;
    const cell = cellUnder(this.#world, ...at);
    if (cell < 0) return this.#place(at);
    const isFull = options.cut === 'blocks' ? slots[cell] >= 0 : groups[cell].placed;
    return this.#about(isFull ? 'jigsaw.fullCell' : 'jigsaw.emptyCell', cell);
  }

  move(action: JigsawAction, effect: JigsawTypes['effect'] | undefined, progress: number): string {
    const t = this.#t;
    const percent = Math.floor(progress * 100);
    const group = 'piece' in action ? this.#world.groups[action.piece] : undefined;
    if (effect?.joined.length) return t('jigsaw.joined', { percent });
    if (group?.placed) return t('jigsaw.placed', { percent });
    if (action.type === 'turn') return `${t(`jigsaw.turn${group!.turn}`)}.`;
    if (action.type === 'tray' && action.name) return t('jigsaw.stored', { name: action.name });
    if (action.type === 'sort')
      return t('jigsaw.stored', { name: action.names.join(t('listSeparator')) });
    return t(action.type === 'tidy' ? 'jigsaw.tidied' : 'jigsaw.putDown');
  }

  hint(action: JigsawAction & { piece: number }): string {
    const piece = this.piece(action.piece);
    return action.type === 'drop'
      ? this.#t('jigsaw.hintDrop', { piece, place: this.#place([action.x, action.y]) })
      : this.#t('jigsaw.hintTurn', { piece });
  }

  #place(at: Point): string {
    const cell = cellUnder(this.#world, ...at);
    return cell < 0 ? this.#t('jigsaw.offBoard') : this.#about('jigsaw.atCell', cell);
  }

  #about(key: string, cell: number): string {
    return this.#t(key, { row: rowOf(this.#world, cell) + 1, col: colOf(this.#world, cell) + 1 });
  }
}
