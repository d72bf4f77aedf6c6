/** What changes when a project is taken away, so that its players keep the results that are still theirs. */
import { fileStem } from '../../src/platform/download.js';
import { questionsOf, type Rows } from '../material/question-table.js';
import {
  campaignOf,
  newId,
  titleOf,
  usedPhoto,
  usedSlotted,
  withAttribute,
  type Entry,
  type Project,
} from './project.js';

function askedBy({ rows, sentence }: Entry): Rows | undefined {
  if (rows) return questionsOf(rows).map(({ text, right }) => [text, right]);
  return sentence?.text.match(/\S+/g)?.map((word) => [word]);
}

function issueEntry(entry: Entry): Entry {
  const [before, issued] = [entry.issued ?? [], askedBy(entry)];
  // A line whose question or answer is the same has only been corrected.
  const isSame = (line: string[], other?: string[]): boolean =>
    line.some((cell, at) => cell === other?.[at]);
  const kept = before.filter((line) => issued?.some((other) => isSame(line, other)));
  // Last week's grade is no grade for this week's questions.
  if (kept.length < before.length / 2) return { ...renewed(entry), issued };
  const hasMoved = before.some((line, at) => kept.includes(line) && !isSame(line, issued![at]));
  return { ...entry, issued, ...(hasMoved && { isReordered: true }) };
}

function renewed({ issued: _issued, isReordered: _isReordered, ...entry }: Entry): Entry {
  return withAttribute({ ...entry, id: newId() }, 'storage-key');
}

/** As the server wants a contest's name. The key tells it from an earlier one of the same title. */
function contestName(project: Project): string {
  const stem = fileStem(
    titleOf(project)
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^\w\s-]/g, ''),
  );
  return `${stem.slice(0, 50) || 'contest'}-${fileStem(project.key).slice(-4)}`;
}

export function issue(project: Project): Project {
  const campaign = campaignOf(project);
  return {
    ...project,
    games: project.games.map(issueEntry),
    ...(campaign && { campaign: { ...campaign, name: campaign.name ?? contestName(project) } }),
    isIssued: true,
  };
}

/** Another step of the history, with what became known when `from` was taken away as `issued`. */
export function withIssueOf(step: Project, issued: Project, from: Project): Project {
  if (step === from) return issued;
  if (step.key !== issued.key) return step;
  const games = step.games.map((entry) => {
    const at = from.games.findIndex(({ id }) => id === entry.id);
    const twin = issued.games[at];
    // A game that got a new id was this one before, and an undo may bring that back.
    return twin?.id === entry.id
      ? { ...entry, issued: twin.issued, isReordered: twin.isReordered }
      : entry;
  });
  const campaign = step.campaign && { ...step.campaign, name: issued.campaign?.name };
  return { ...step, games, campaign, isIssued: true };
}

/** The same, for players who begin anew: another class, or another year. */
export function afresh({ isIssued: _isIssued, campaign, ...project }: Project): Project {
  return {
    ...project,
    key: newId(),
    games: project.games.map(renewed),
    ...(campaign && { campaign: { ...campaign, name: undefined } }),
  };
}

/** Only what its players get. What was cropped off a photo, or set aside, stays in this browser. */
export function published(project: Project): Project {
  const games = project.games.map((entry) => {
    const { crop: _crop, others: _others, issued: _issued, ...rest } = entry;
    return { ...rest, photo: usedPhoto(entry), slotted: usedSlotted(entry) };
  });
  return { ...project, games, campaign: campaignOf(project) };
}
