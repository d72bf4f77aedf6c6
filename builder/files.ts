/** Files that a page reads, and files that it hands to its visitor. */

export async function fetchFile(address: string): Promise<Blob> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(`${address} could not be loaded. Check the connection.`);
  return response.blob();
}

export function bytesOf(dataUrl: string): Uint8Array<ArrayBuffer> {
  const text = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function inlineScript(source: string): string {
  // Either of these would change where the HTML parser ends the script.
  return `<script>${source.trim().replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`;
}

export function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Unlike `Blob.text()`, this also reads what Windows saves as "Unicode". */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new Error('The file could not be read. Choose it again.'));
    reader.readAsText(file);
  });
}
