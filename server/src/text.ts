import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text, in UTF-8 or in what its byte order mark names, as Notepad and Excel save it. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}
