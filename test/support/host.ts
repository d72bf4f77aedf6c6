import { executeServerCommand } from '@web/test-runner-commands';

/** Serves a file from a second origin, which sends no CORS headers. Returns its address, unescaped. */
export async function hostFile(name: string, file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return executeServerCommand('host-file', { name, base64 });
}
