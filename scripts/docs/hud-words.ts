/** What each `hud` word shows, and when it does so by default. `test/docs` holds this to the games. */

export const ALWAYS = 'Always';
export const NEVER = 'Only when named';

/** The default is one for all games, or a pair: in a puzzle, and in an arcade game. */
export const HUD_WORDS: Record<string, [shows: string, byDefault: string | [string, string]]> = {
  timer: ['The time, or the time left', [ALWAYS, 'With `time-limit`']],
  moves: ['The moves, or the moves left', ALWAYS],
  progress: [
    'How much is done, in percent',
    'In a jigsaw from 420 px wide, unless cut in `blocks`',
  ],
  par: ['The fewest moves that solve the deal', 'From 520 px wide'],
  score: ['The score', [NEVER, ALWAYS]],
  best: ['The best score', [NEVER, 'Once there is one']],
  goal: ['The score that wins', 'With `goal`'],
  level: ['The level', ALWAYS],
  length: ['The snake’s length', NEVER],
  controls: ['The line that names the controls', ALWAYS],
  hint: ['A hint', 'Unless `hints` is 0'],
  undo: ['Undo', ALWAYS],
  redo: ['Redo', ALWAYS],
  picture: ['A look at the whole picture', 'Where there is one to show'],
  solve: ['Solve it for me', NEVER],
  save: ['Save to a file', 'From 90 pieces'],
  open: ['Open a saved game', 'From 90 pieces, or with the size picker'],
  photo: ['The player’s own photo', 'With `upload`'],
  zoom: ['Zoom in, zoom out and show everything', 'From 40 pieces, or once zoomed'],
  edges: ['Edge pieces only', 'From 40 pieces'],
  tidy: ['Tidy the loose pieces', 'From 40 pieces'],
  select: ['Select many', 'From 90 pieces, without the strip'],
  trays: ['Trays to sort into', 'From 90 pieces'],
  sort: ['Sort by colour', 'From 90 pieces, where the pixels can be read'],
  table: ['The table’s colour', ALWAYS],
  slow: ['The slow pace', ALWAYS],
  cues: ['Sound cues', ALWAYS],
  tilt: ['Steering by tilt', 'On a touch device'],
  size: ['The size picker', 'Unless the author has fixed the game'],
  mode: ['The mode picker', 'Unless the author has fixed the game'],
  pause: ['Pause', ALWAYS],
  mute: ['Mute', ALWAYS],
  fullscreen: ['Full screen', ALWAYS],
  restart: ['The same deal again', ALWAYS],
  new: ['A new game', ALWAYS],
  help: ['How to play', ALWAYS],
  replay: ['The replay, on the result screen', ALWAYS],
  challenge: [
    'Challenge a friend, on the result screen, and in a challenge what to beat',
    '[Where a link suits the page](challenges.md#where-it-is-offered)',
  ],
  share: ['Sharing, on the result screen', 'With `seed="daily"`'],
};
