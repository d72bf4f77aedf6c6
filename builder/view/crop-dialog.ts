/** A dialog with a frame to drag over a photo, by pointer or by the arrow keys. */
import { html, render } from 'lit';
import { WHOLE, paintCrop, type Box, type Crop } from '../material/crop.js';

const MIN_SIDE = 0.1;
const KEY_STEP = 0.02;
const KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Which of a box's edges each grip moves. */
const GRIPS: Record<string, [label: string, edges: number[]]> = {
  whole: ['Move the frame', [0, 1, 2, 3]],
  nw: ['Top left corner', [0, 1]],
  ne: ['Top right corner', [2, 1]],
  sw: ['Bottom left corner', [0, 3]],
  se: ['Bottom right corner', [2, 3]],
};

/** The edges go as far as they can, within the photo and apart from those that stay. */
function dragged(box: Box, edges: number[], by: number[]): Box {
  const [across, down] = [0, 1].map((axis) => {
    const [start, end] = [box[axis], box[axis + 2]];
    const least = edges.includes(axis) ? -start : start + MIN_SIDE - end;
    const most = edges.includes(axis + 2) ? 1 - end : end - MIN_SIDE - start;
    return Math.max(least, Math.min(most, by[axis]));
  });
  const moved = box.map((share, edge) =>
    edges.includes(edge) ? share + (edge % 2 ? down : across) : share,
  );
  return moved.map((share) => Math.max(0, Math.min(1, share))) as Box;
}

/** Resolves to undefined if the author cancels. */
export async function askForCrop(crop: Crop): Promise<Crop | undefined> {
  const photo = await paintCrop({ ...crop, box: WHOLE });
  const dialog = Object.assign(document.createElement('dialog'), { className: 'crop' });
  let { box } = crop;
  const show = (next: Box): void => {
    const [left, top, right, bottom] = (box = next).map((share) => share * 100);
    dialog.style.setProperty('--box', `${top}% ${100 - right}% ${100 - bottom}% ${left}%`);
  };
  const grip = ([name, [label, edges]]: [string, (typeof GRIPS)[string]]): unknown => {
    const grab = (start: PointerEvent): void => {
      const [button, from] = [start.currentTarget as HTMLElement, box];
      const { width, height } = photo.getBoundingClientRect();
      button.setPointerCapture(start.pointerId);
      button.onpointermove = ({ x, y }): void =>
        show(dragged(from, edges, [(x - start.x) / width, (y - start.y) / height]));
      button.onlostpointercapture = (): null => (button.onpointermove = null);
    };
    const nudge = (event: KeyboardEvent): void => {
      if (!KEYS[event.key]) return;
      event.preventDefault();
      show(
        dragged(
          box,
          edges,
          KEYS[event.key].map((way) => way * KEY_STEP),
        ),
      );
    };
    return html`<button
      type="button"
      class=${name}
      aria-label="${label}, with the arrow keys"
      @pointerdown=${grab}
      @keydown=${nudge}
    ></button>`;
  };
  render(
    html`<form method="dialog">
      <h2 id="crop-title">Drag the corners</h2>
      <div class="photo">
        <div class="shade">${photo}</div>
        <div class="frame">${Object.entries(GRIPS).map(grip)}</div>
      </div>
      <div class="row">
        <button type="button" class="link" @click=${() => show(WHOLE)}>Whole photo</button>
        <button class="button">Cancel</button>
        <button class="button primary" value="done">Done</button>
      </div>
    </form>`,
    dialog,
  );
  dialog.setAttribute('aria-labelledby', 'crop-title');
  document.body.append(dialog);
  show(box);
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  dialog.remove();
  return dialog.returnValue === 'done' ? { ...crop, box } : undefined;
}
