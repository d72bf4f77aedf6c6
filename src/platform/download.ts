export function downloadText(text: string, name: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only after its own prompt.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
