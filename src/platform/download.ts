/** With a `type` that does not suit the name, a browser may add its own ending. */
export function download(content: BlobPart, name: string, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only after its own prompt.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A text's words, joined by hyphens, as any system takes them in a file's name. Empty if it has none. */
export function fileStem(text: string): string {
  return text.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? '';
}
