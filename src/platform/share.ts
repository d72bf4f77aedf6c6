export function hasShareSheet(): boolean {
  return matchMedia('(pointer: coarse)').matches && 'share' in navigator;
}

/**
 * Hands a line to the phone's share sheet, or else `copy` to the clipboard. A sheet that the
 * player closes counts as `shared`. After `refused`, the player must copy it by hand.
 */
export async function shareText(
  text: string,
  copy = text,
): Promise<'shared' | 'copied' | 'refused'> {
  try {
    if (hasShareSheet()) {
      await navigator.share({ text });
      return 'shared';
    }
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  return copyText(copy);
}

export async function copyText(text: string): Promise<'copied' | 'refused'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}

/** This page's address for someone else, if it has one. A fragment is kept only as an app's route. */
export function shareableAddress({ protocol, origin, pathname, search, hash }: Location): string {
  if (!/^http/.test(protocol)) return '';
  return origin + pathname + search + (/^#[/!]/.test(hash) ? hash : '');
}
