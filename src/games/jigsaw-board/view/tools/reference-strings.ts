import type { Strings } from '../../../../kit/view.js';

export const referenceStrings = {
  'jigsaw.reference': 'Picture and map',
  'jigsaw.largerPicture': 'Enlarge the picture',
  'jigsaw.smallerPicture': 'Shrink the picture',
  'jigsaw.closePicture': 'Close the picture',
} satisfies Strings;
