import { clamp } from '../../../kit/rules.js';

const LARGEST_PX = 44;
/** Below this, a long word is broken rather than made smaller still. */
export const WHOLE_WORDS_PX = 11;
const BROKEN_WORDS_PX = 13;
/** Below this, text cannot be read. */
export const READABLE_PX = 9;
const SMALLEST_PX = 2;
const PRECISION_PX = 0.25;

/** How many times too large a face's text is: 1 or less if it fits. */
function excessOf(face: HTMLElement): number {
  const { offsetWidth, offsetHeight } = face.firstChild as HTMLElement;
  return Math.max(offsetWidth / face.clientWidth, offsetHeight / face.clientHeight);
}

function setSizes(faces: HTMLElement[], sizes: number[]): void {
  faces.forEach(({ style }, index) => (style.fontSize = `${sizes[index]}px`));
}

/** The largest size at which each text fits. All are tried at once, since each try lays out the board. */
function largestSizes(faces: HTMLElement[], low: number, high: number): number[] {
  let sizes = faces.map(() => low);
  for (let step = (high - low) / 2; step > PRECISION_PX / 2; step /= 2) {
    const tried = sizes.map((size) => size + step);
    setSizes(faces, tried);
    sizes = faces.map((face, index) => (excessOf(face) <= 1 ? tried : sizes)[index]);
  }
  return sizes;
}

/**
 * Gives the texts one size, the largest at which all fit their faces. A few that would make all
 * the rest small shrink alone. Returns the size of each.
 */
export function fitTexts(root: HTMLElement, faces: HTMLElement[], largest: number): number[] {
  const search = (overflowWrap: string, low: number, high: number): number[] => {
    root.style.overflowWrap = overflowWrap;
    return largestSizes(faces, low, high);
  };
  let own = search('normal', SMALLEST_PX, clamp(largest, BROKEN_WORDS_PX, LARGEST_PX));
  if (Math.min(...own) < WHOLE_WORDS_PX) own = search('anywhere', SMALLEST_PX, BROKEN_WORDS_PX);
  const sorted = [...own].sort((a, b) => a - b);
  const ofMost = sorted[Math.ceil(sorted.length / 4)];
  const shared = Math.max(sorted[0], clamp(ofMost, READABLE_PX, BROKEN_WORDS_PX));
  const sizes = own.map((size) => Math.min(size, shared));
  setSizes(faces, sizes);
  // A browser may be set to show no text below some size.
  const scales = faces.map((face) => Math.min(1, 1 / excessOf(face)));
  faces.forEach((face, index) => face.style.setProperty('--_fit', `${scales[index]}`));
  return sizes;
}
