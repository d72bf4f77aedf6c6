/** Gets the text out of whatever the pupils handed in: mail, attachments, documents, or a course's zip of them. */
import PostalMime from 'postal-mime';
import { readText, sizeText } from '../files.js';
import { isZip, unzip } from '../products/zip.js';

const MAX_BYTES = 200e6;
/** A zip of mails, with documents attached, which are zips themselves. */
const MAX_DEPTH = 4;
/** Mail as it travels, whose text may be in base 64 or cut by `=`. */
const RAW_MAIL = /^content-transfer-encoding:/im;
const NO_TEXT = /\.(jpe?g|png|gif|webp|heic|pdf|mp[34])$/i;

function withoutTags(markup: string): string {
  const lines = markup.replace(/<(br\b|\/(p|div|tr|li|w:p|text:p)>)/gi, '\n$&');
  return new DOMParser().parseFromString(lines, 'text/html').body.textContent;
}

async function mailText(raw: string | Blob, depth: number): Promise<string> {
  const { text, html, attachments } = await PostalMime.parse(raw);
  const files = attachments.map(
    ({ content, filename }) => new File([content as ArrayBuffer], filename ?? ''),
  );
  // The plain and the rich version of a mail say the same.
  return [text ?? withoutTags(html ?? ''), await filesText(files, depth + 1)].join('\n');
}

async function filesText(files: File[], depth: number): Promise<string> {
  const texts: string[] = [];
  for (const file of files) texts.push(await fileText(file, depth));
  return texts.join('\n');
}

export async function pastedText(text: string, depth = 0): Promise<string> {
  if (!RAW_MAIL.test(text)) return text;
  // A mailbox parts its mails by a "From" line. Pasted ones follow the last one's closing boundary.
  const mails = text
    .split(/^From \S+ .*\d{4}.*\r?\n|^(?<=^--\S+--\s+)(?=[\w-]+: )/m)
    .filter((mail) => mail.trim());
  const read = mails.map((mail) =>
    /^[\w-]+:/.test(mail.trimStart()) ? mailText(mail.trimStart(), depth) : mail,
  );
  return (await Promise.all(read)).join('\n');
}

/** The files of a zip, so that each without a result can be named. A document is a zip too, but is one pupil's. */
export async function unpacked(file: File): Promise<File[]> {
  return /\.zip$/i.test(file.name) && file.size <= MAX_BYTES ? unzip(file) : [file];
}

export async function fileText(file: File, depth = 0): Promise<string> {
  if (file.size > MAX_BYTES)
    throw new Error(`“${file.name}” is larger than ${sizeText(MAX_BYTES)}.`);
  if (depth > MAX_DEPTH || NO_TEXT.test(file.name)) return '';
  if (await isZip(file)) return filesText(await unzip(file), depth + 1);
  // A mail names its own encoding.
  if (/\.eml$/i.test(file.name)) return mailText(file, depth);
  // Outlook's own format has its text in UTF-16, among other bytes.
  if (/\.msg$/i.test(file.name))
    return new TextDecoder('utf-16le').decode(await file.arrayBuffer());
  const text = await readText(file);
  return /\.(html?|xml)$/i.test(file.name) ? withoutTags(text) : pastedText(text, depth);
}
