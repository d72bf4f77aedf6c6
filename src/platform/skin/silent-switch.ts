/**
 * An iPhone's silent switch silences Web Audio, but not a media element, nor any sound of a page on
 * which one has played. The audio session `ambient` makes all obey it. That session is the whole
 * page's, so it is held only while a game sounds.
 */
import { shared } from '../../locales/registry.js';

const CHECK_MS = 200;
/** The session is held for this many checks after a sound, so that it does not change with each move. */
const LINGERING_CHECKS = 10;

/** The page's own sound goes first. With a stream, a call may be on, whose microphone `ambient` would stop. */
function isPagePlaying(): boolean {
  return [...document.querySelectorAll<HTMLMediaElement>('audio,video')].some(
    ({ paused, muted, srcObject }) => !paused && (!muted || srcObject),
  );
}

function sessionHolder(session: { type: string }): (isSounding: () => boolean) => void {
  let sounds: (() => boolean)[] = [];
  let checksLeft = 0;
  let isHeld = false;
  let timer: number | undefined;

  const hold = (isWanted: boolean): void => {
    // A type that the page has chosen stays.
    isHeld &&= session.type === 'ambient';
    if (isWanted === isHeld || (!isHeld && session.type !== 'auto')) return;
    session.type = isWanted ? 'ambient' : 'auto';
    isHeld = isWanted;
  };
  const check = (): void => {
    sounds = sounds.filter((isSounding) => isSounding());
    checksLeft = sounds.length ? LINGERING_CHECKS : checksLeft - 1;
    hold(checksLeft > 0 && !isPagePlaying());
    timer = checksLeft > 0 ? setTimeout(check, CHECK_MS) : undefined;
  };
  return (isSounding) => {
    sounds.push(isSounding);
    checksLeft = LINGERING_CHECKS;
    if (!isHeld) hold(!isPagePlaying());
    timer ??= setTimeout(check, CHECK_MS);
  };
}

/** Plays an author's audio. From then on, the notes of every game on the page need the session too. */
export function playUnlessSilenced(voice: HTMLAudioElement): void {
  const { audioSession, maxTouchPoints } = navigator as Navigator & {
    audioSession?: { type: string };
  };
  // A Mac has the session, but no switch.
  if (audioSession && maxTouchPoints)
    (shared().obeySwitch ??= sessionHolder(audioSession))(() => !voice.paused);
  voice.play().catch(() => {});
}
