import type { PuzzleUpload } from '../../engine/room-protocol.js';
import { freeCanvas, maxScale, scaledCopy } from '../../platform/canvas.js';
import { toDataUrl } from '../../platform/data-url.js';
import { childImage } from '../../platform/page-image.js';
import type { JigsawPort } from './jigsaw.js';
import { RoomError } from './server.js';

/** Well inside what the server takes, and as much as a home line sends in some seconds. */
const MAX_PIXELS = 12e6;
const MAX_BYTES = 5e6;

/** The picture's address on the web: null for the built-in one, and undefined for a photo. */
function addressOf({ play }: JigsawPort): string | null | undefined {
  const address = play.settings.picture?.id ?? null;
  return address === null || /^https?:/.test(address) ? address : undefined;
}

/** Whether sharing the game would send its picture to the server. */
export function hasPhoto(port: JigsawPort): boolean {
  return addressOf(port) === undefined;
}

/** A fresh JPEG of the pixels alone, so that no place or camera of the original goes with it. */
async function redraw(picture: HTMLCanvasElement, maxPixels = MAX_PIXELS): Promise<Blob> {
  const scale = Math.min(1, maxScale(picture.width, picture.height, maxPixels));
  const canvas = scaledCopy(picture, picture.width * scale, picture.height * scale, 'high');
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', 0.88))
    .catch(() => null)
    .finally(() => freeCanvas(canvas));
  if (!blob) throw new RoomError('photo', "The picture's pixels cannot be read.");
  return blob.size > MAX_BYTES ? redraw(picture, maxPixels / 2) : blob;
}

/** The game as it stands, and its photo if it has one. */
export async function packPuzzle(
  port: JigsawPort,
): Promise<{ upload: PuzzleUpload; photo?: Blob }> {
  const { play, board } = port;
  const element = port.element as unknown as HTMLElement & NonNullable<PuzzleUpload['look']>;
  const photo = hasPhoto(port) ? await redraw(board.table!.picture) : undefined;
  const base64 = photo && (await toDataUrl(photo)).split(',')[1];
  // The author's words are for the author's picture.
  const isPlayers = play.settings.picture?.isPlayers;
  const alt = isPlayers ? null : (element.alt ?? childImage(element)?.alt);
  const short = (text?: string | null): string | null => text?.slice(0, 500) ?? null;
  const { ghost, mystery, headline } = element;
  const look = { ghost, mystery, alt: short(alt), headline: short(headline) };
  const record = { ...port.element.save(), view: undefined };
  const upload = { record, look, src: addressOf(port) ?? undefined, photo: base64 };
  return { upload, photo };
}
