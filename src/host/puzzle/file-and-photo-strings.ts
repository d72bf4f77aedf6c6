import type { Strings } from '../../locales/registry.js';

export const fileAndPhotoStrings = {
  otherPicture: 'That game was saved from another picture.',
  samePicture: 'Is it this picture?',
  samePictureText:
    'The file does not show which picture it was saved from. It will replace this game.',
  badFile: 'That file is not a saved game of this puzzle.',
  photoChoose: 'Use your own photo',
  photoOther: 'Choose another photo',
  photoTake: 'Take a photo',
  photoPlay: 'Play your photo',
  photoBack: 'Back to the first picture',
  photoRemove: 'Remove your photo',
  photoRemoveText: 'The photo and its game will be removed from this browser.',
  photoReplace: 'Replace your photo?',
  photoReplaceText: 'Your earlier photo and its game will be removed from this browser.',
  photoYours: 'your photo',
  photoDrop: 'Drop your photo here',
  photoHelp: 'You can also drop or paste a photo of your own here. It stays in your browser.',
  photoNoReward: 'A win on your own photo does not count here.',
  photoRefused: '{name} cannot be used',
  photoUnreadable: 'It is not a picture, or it is damaged. Use a JPEG, PNG or WebP.',
  photoTooLarge: 'The file is larger than {count} MB.',
} satisfies Strings;
