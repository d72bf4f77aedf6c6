import { createHash } from 'node:crypto';

/** What lets one inline script or style through a content security policy. */
export function allowInline(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}
