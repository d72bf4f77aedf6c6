// Parsed whole, 16 MB of JSON can take 400 MB of heap. So a long record is parsed a part at a time.
import { throwRangeError } from '../field.js';
import { checkHead, parseJson, type Input, type RecordSource } from '../record.js';

/** The most values that are parsed at once. No game writes a tenth of it outside `inputs`, or in one. */
const MAX_VALUES = 1_000_000;
/** The largest map takes a twentieth of it. Parsing an option can take many times its length. */
const MAX_OPTIONS_LENGTH = 1_000_000;
const BATCH_LENGTH = 8192;
/** Text up to this length is simply parsed. */
const SHORT_LENGTH = 100_000;
const FIELDS = ['version', 'game', 'rules', 'seed', 'options', 'setup', 'inputs'];
const KEY = /^[ \t\n\r]*("[^"\\]*(?:\\.[^"\\]*)*")[ \t\n\r]*:[ \t\n\r]*/;
const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  ...'"\\,[]{}',
].map((mark) => mark.charCodeAt(0));

/** One or more neighbouring members of a list or an object. */
interface Slice {
  text: string;
  members: number;
  /** About how many values it holds, at any depth. */
  values: number;
}

/**
 * Cuts the JSON of a list or an object between its members, into parts of at least `minLength`.
 * What is inside each part is left for `JSON.parse` to check.
 */
function* split(json: string, minLength: number): Generator<Slice, void> {
  let [start, depth, members, values] = [1, 0, 0, 0];
  for (let at = 1; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) {
      while (++at < json.length && json.charCodeAt(at) !== QUOTE) {
        if (json.charCodeAt(at) === BACKSLASH) at++;
      }
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      depth++;
      values++;
    } else if (code === COMMA || code === CLOSE_LIST || code === CLOSE_OBJECT) {
      if (code === COMMA) values++;
      else depth--;
      const isEnd = depth < 0;
      if (!isEnd && (depth || code !== COMMA)) continue;
      members++;
      if (!isEnd && at - start < minLength) continue;
      yield { text: json.slice(start, at), members, values };
      [start, members, values] = [at + 1, 0, 0];
      if (!isEnd) continue;
      const closer = json[0] === '[' ? CLOSE_LIST : CLOSE_OBJECT;
      if (code === closer && !json.slice(start).trim()) return;
      break;
    }
  }
  throwRangeError('The record is not JSON.');
}

function parseSlice(json: string, values: number): unknown {
  if (values > MAX_VALUES) {
    throwRangeError(`The record has more than ${MAX_VALUES} values in one input, or outside them.`);
  }
  return parseJson(json);
}

/** Inputs that stay text, but for the batch that is being read. */
class InputBatches {
  readonly length: number = 0;
  readonly #batches: (Slice & { first: number })[] = [];
  #first = 0;
  #parsed: Input[] = [];

  constructor(json: string) {
    if (/^\[[ \t\n\r]*\]\s*$/.test(json)) return;
    for (const part of split(json, BATCH_LENGTH)) {
      this.#batches.unshift({ ...part, first: this.length });
      this.length += part.members;
    }
  }

  at(index: number): Input | undefined {
    if (index < 0) index += this.length;
    if (index < 0 || index >= this.length) return undefined;
    if (index < this.#first || index >= this.#first + this.#parsed.length) {
      const { text, values, first } = this.#batches.find((batch) => batch.first <= index)!;
      this.#parsed = parseSlice(`[${text}]`, values) as Input[];
      this.#first = first;
    }
    return this.#parsed[index - this.#first];
  }
}

/** Reads a record's JSON in little memory, and checks all of its shape but the single inputs. */
export function readLongRecord(json: string): RecordSource {
  if (json.length <= SHORT_LENGTH) return checkHead(parseJson(json));
  if (json[0] !== '{') return checkHead(json[0] === '[' ? [] : parseJson(json));
  const head: Record<string, unknown> = {};
  let inputs: InputBatches | undefined;
  let parsedValues = 0;
  for (const { text, values } of split(json, 0)) {
    const [start, quoted] = KEY.exec(text) ?? throwRangeError('The record is not JSON.');
    const [name, value] = [parseJson(quoted) as string, text.slice(start.length)];
    if (name === 'inputs' && value[0] === '[') {
      inputs = new InputBatches(value);
      head.inputs = [];
    } else if (FIELDS.includes(name)) head[name] = parseSlice(value, (parsedValues += values));
    // A field of the page's own is ignored. It is parsed only to see that it is JSON.
    else if (values <= MAX_VALUES) parseJson(value);
  }
  const record = checkHead(head);
  if (JSON.stringify(record.options).length > MAX_OPTIONS_LENGTH) {
    throwRangeError(`The record's options are longer than ${MAX_OPTIONS_LENGTH} characters.`);
  }
  return { ...record, inputs: inputs! };
}
