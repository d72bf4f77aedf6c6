import { isArcade } from '../setup/tags.js';
import { isExampleTable, isExampleText } from './examples.js';
import { hasOwnPicture } from './list-edits.js';
import { failed, type Check, type Problem } from './problem.js';
import { campaignOf, takesPhoto, usedSlotted, type Project } from './project.js';
import { startsAfresh } from './same-game.js';

/** What is allowed, but may well not be meant. Each is told once. */
export function doubtsOf(project: Project): Problem[] {
  const [{ job, games, extras }, campaign] = [project, campaignOf(project)];
  const doubts = games.flatMap((entry, at) => {
    const { game, attributes, rows, fact } = entry;
    const texts = {
      fact,
      headline: attributes.headline,
      'code-prompt': attributes['code-prompt'],
      code: attributes.code,
    };
    return failed([
      [
        takesPhoto(entry) && !rows && !hasOwnPicture(entry),
        'photo',
        'It has no photo of yours yet.',
      ],
      [rows && isExampleTable(rows), 'cell-0-0', 'The questions are still the example’s.'],
      [
        usedSlotted(entry).some(({ asset }) => asset.isExample),
        'slot-logo',
        'The pictures are still the example’s.',
      ],
      [
        isArcade(game) && !attributes.goal && !rows && 'ask-name' in extras,
        'goal',
        'With no questions and no score that wins, it gives no grade.',
      ],
      [
        startsAfresh(entry),
        entry.sentence ? 'sentence' : rows ? 'cell-0-0' : 'game',
        'What it asks is new, so those who played it before will start it afresh.',
      ],
      ...exampleWords(texts),
    ]).map((problem) => ({ ...problem, at }));
  });
  const ofWhole = failed([
    [
      campaign && !campaign.hasCodes && !extras.reward?.trim(),
      'reward',
      'The campaign has no prize.',
    ],
    // The example's title suits many a card, and codes take the place of the reward.
    ...exampleWords({
      ...extras,
      ...(job === 'card' && { title: '' }),
      ...(campaign?.hasCodes && { reward: '' }),
    }),
  ]);
  const all = [...doubts, ...ofWhole];
  return all.filter(({ text }, index) => all.findIndex((other) => other.text === text) === index);
}

function exampleWords(texts: Record<string, string | undefined>): Check[] {
  return Object.entries(texts).map(([field, text]) => [
    isExampleText(text),
    field,
    'Some words are still the example’s.',
  ]);
}
