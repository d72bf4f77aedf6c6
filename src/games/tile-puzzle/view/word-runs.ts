/** A stretch of a tile's text. */
export interface Run {
  text: string;
  /** Whether it must stay on one line. */
  isNumber: boolean;
}

/** A hyphen after a letter or a digit is not a sign. */
const SIGN = /(?:(?<![\p{L}\p{N}])[-–−+±.\p{Sc}]{1,3})?/u.source;
const POINT = /[.,:/⁄'’٫٬]|[eE^][-−+]?/u.source;
/** A space is part of a number between its thousands, and before its fraction. */
const INNER_SPACE =
  / (?=\p{Nd}{3}(?!\p{Nd})|\p{Nd}+[/⁄]|\p{No})|(?<=[.,](?:\p{Nd}{3} )*\p{Nd}{3}) /u.source;
const UNIT = /(?: ?[%‰°\p{Sc}](?!\p{N}))?/u.source;
const NUMBER = `${SIGN}\\p{N}+(?:(?:${POINT}|${INNER_SPACE})\\p{N}+)*${UNIT}`;
const OPERATOR = /[-–−+×x*·÷=<>]/u.source;
const SUM = new RegExp(`(${NUMBER}(?:${OPERATOR}${NUMBER})*)`, 'u');
const TERM = new RegExp(`${NUMBER}${OPERATOR}?`, 'gu');
/** A sum up to the length of `12×12=144` is read as one number. A longer one may break after a sign. */
const SHORT_SUM = 9;

/** Parts a text into its numbers and what lies between them. */
export function runsOf(text: string): Run[] {
  return text.split(SUM).flatMap((part, index): Run[] => {
    if (index % 2 === 0) return part ? [{ text: part, isNumber: false }] : [];
    const terms = part.length > SHORT_SUM ? part.match(TERM)! : [part];
    return terms.map((term) => ({ text: term, isNumber: true }));
  });
}

/** The text as an element, in which no number breaks. */
export function writeWord(text: string): HTMLElement {
  const element = document.createElement('bdi');
  for (const run of runsOf(text)) {
    if (!run.isNumber) {
      element.append(run.text);
      continue;
    }
    if (element.lastChild instanceof Element) element.append(document.createElement('wbr'));
    const number = element.appendChild(document.createElement('span'));
    number.textContent = run.text;
    // Among words that run from the right, the thousands would too.
    if (run.text.includes(' ')) number.dir = 'ltr';
  }
  return element;
}
