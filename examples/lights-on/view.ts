import { CellInput, GridBoard } from '../../src/kit/view.js';
import type { PuzzleStage, PuzzleStatus, PuzzleView } from '../../src/kit/view.js';
import type { LightsTypes } from './rules.js';

export function lightsView(
  stage: PuzzleStage<LightsTypes>,
  status: PuzzleStatus,
): PuzzleView<LightsTypes> {
  const { t, play } = stage;
  const pen = stage.surface.addCanvas();
  const picture = (): HTMLCanvasElement => status.canvas;
  const aspect = (): number => picture().width / picture().height;
  const nameOf = (cell: number): string =>
    t(play.game!.world.lit[cell] ? 'lights.on' : 'lights.off');
  const describe = (cell: number): string => `${grid.placeOf(cell)}: ${nameOf(cell)}.`;
  const grid: GridBoard<LightsTypes> = new GridBoard(stage, status, { aspect, nameOf });
  const input = new CellInput(stage, grid, (cell) => stage.act({ type: 'press', cell }), describe);
  let hinted = -1;

  return {
    input,
    aspect,
    pickers: [grid.sizePicker(9, (side) => side * side)],
    boxOf: (target) => grid.boxOf(target),
    shown: () => (hinted = -1),
    changed({ action }) {
      hinted = -1;
      stage.sound.play([{ pitch: 72 }]);
      stage.say(describe(action!.cell));
    },
    showHint({ action }) {
      hinted = action.cell;
      grid.tellHint(t('lights.hint', { place: grid.placeOf(hinted) }));
    },
    draw(_now, { world }) {
      const { layout } = grid;
      pen.setTransform(layout.ratio, 0, 0, layout.ratio, 0, 0);
      pen.clearRect(0, 0, stage.surface.width, stage.surface.height);
      pen.drawImage(picture(), layout.x, layout.y, layout.width, layout.height);
      pen.fillStyle = '#000c';
      world.lit.forEach((isLit, cell) => {
        const { x, y, width, height } = layout.boxOf(cell);
        if (!isLit && play.phase !== 'ready') pen.fillRect(x + 1, y + 1, width - 2, height - 2);
      });
      grid.showMarks(['cursor', input.cursor], ['hint', hinted]);
      return false;
    },
  };
}
