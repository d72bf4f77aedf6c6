/** What changes when a project is taken away, so that its players keep the results that are still theirs. */
import { fileStem } from '../../src/platform/download.js';
import type { ChildGame } from '../../src/wrappers/child-games.js';
import { identityOf } from '../../src/wrappers/series/identity.js';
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
import { askedBy, isAnotherGame, placesOf, startsAfresh } from './same-game.js';

/** A series knows a game that has an `id` by that and its tag alone. */
export const identityOfGame = (id: string, localName: string): string =>
  identityOf({ id, localName } as ChildGame);

function issueEntry(entry: Entry): Entry {
  const { game, id, issued: last } = entry;
  const lines = askedBy(entry);
  if (!last || startsAfresh(entry))
    return { ...(last ? renewed(entry) : entry), issued: { game, lines } };
  const hasMoved = placesOf(last.lines, lines).some((place, at) => place !== at);
  return {
    ...entry,
    // The same questions in another game keep their grades.
    id: game === last.game ? id : `was-${identityOfGame(id, last.game)}`,
    issued: { game, lines, isReordered: last.isReordered || hasMoved || undefined },
  };
}

function renewed({ issued: _issued, ...entry }: Entry): Entry {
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
    if (!twin) return entry;
    const [given, asked] = [twin.issued!.lines, askedBy(entry)];
    // Where the game became another, the steps before that keep the id of the one that it was.
    const isTwin =
      twin.id === entry.id || !(isAnotherGame(given, asked) || isAnotherGame(asked, given));
    return isTwin ? { ...entry, id: twin.id, issued: twin.issued } : entry;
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
