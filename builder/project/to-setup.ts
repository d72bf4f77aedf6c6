/** A project as the set-up that its players get. */
import type { Asset } from '../material/assets.js';
import { writeTable } from '../material/question-table.js';
import { writeSentence } from '../material/sentence.js';
import { hasSeriesTag, type GameSetup, type Setup } from '../setup/setup.js';
import {
  usedPhoto,
  usedSlotted,
  withValue,
  type Attributes,
  type Entry,
  type Project,
} from './project.js';

/** Nobody is timed or counted, and no number of hints keeps the message from them. */
const CARD: Attributes = {
  class: 'playtags-card',
  hud: 'hint picture solve mute help',
  hints: '1000000',
};

const CARD_CSS = `
  .playtags-card::part(stars), .playtags-card::part(badge), .playtags-card::part(readout) { display: none }
  .playtags-card:state(solved)::part(title), .playtags-card:state(solved)::part(text),
  .playtags-card:state(solved)::part(spoken) { display: none }
  .playtags-card:state(solved)::part(primary) { flex: none; margin: auto; background: none; box-shadow: none; color: inherit; font-size: 0.9em; font-weight: 400 }
  .playtags-card > [slot='solved'] { display: block; padding: 0.4em; font: 1.3em/1.45 Georgia, 'Times New Roman', serif;
    unicode-bidi: plaintext }`;

/** With its questions or its sentence written out. */
export function attributesFor({ attributes, rows, sentence }: Entry): Attributes {
  return {
    ...attributes,
    ...(rows && { questions: writeTable(rows) }),
    ...(sentence && { words: writeSentence(sentence) }),
  };
}

function gameSetup(entry: Entry, addressOf: (asset: Asset) => string | undefined): GameSetup {
  const photo = usedPhoto(entry);
  const src = photo && addressOf(photo);
  const attributes = attributesFor(entry);
  return {
    game: entry.game,
    id: entry.id,
    fact: entry.fact?.trim(),
    attributes: src ? { src, ...withValue(attributes, 'src') } : attributes,
    slotted: usedSlotted(entry).flatMap(({ slot, asset, alt }) => {
      const src = addressOf(asset);
      return src ? { slot, src, alt } : [];
    }),
  };
}

/** `addressOf` says where each file is to be found. Without it, the files are left out. */
export function setupOf(
  { key, job, games, extras }: Project,
  addressOf: (asset: Asset) => string | undefined = () => undefined,
): Setup {
  const [first, ...more] = games.map((entry) => gameSetup(entry, addressOf));
  const setup: Setup = { ...first, more, extras: { ...extras, 'project-key': key } };
  if (hasSeriesTag(setup)) return setup;
  // A series shows its title itself.
  const headline = extras.title?.trim();
  const attributes = {
    ...(headline && { headline }),
    ...(job === 'card' && CARD),
    ...first.attributes,
  };
  return { ...setup, attributes, ...(job === 'card' && { css: CARD_CSS }) };
}
