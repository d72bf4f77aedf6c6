/** The table of questions: it takes a paste, a file or typing, and shows what it understood. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { counted } from '../counted.js';
import type { Editor } from '../editor.js';
import { takeRows, takeTableFiles } from '../intake.js';
import {
  MAX_COLUMNS,
  headingRowsOf,
  isNumbered,
  questionsOf,
  type Rows,
} from '../material/question-table.js';
import { isExampleTable } from '../project/examples.js';
import { entryOf } from './field-states.js';
import { icon, iconButton } from './icons.js';
import { fileInput } from './inputs.js';

const COLUMNS = ['Question', 'Right answer'];

/** The games whose author has asked for boxes to type wrong answers in. */
const widened = new Set<string>();

const setRows = (editor: Editor, rows: Rows | undefined, typingIn?: string): void =>
  editor.editEntry((entry) => ({ ...entry, rows }), typingIn);

const focusCell = (row: number): void => document.getElementById(`cell-${row}-0-input`)?.focus();

function pasteBox(editor: Editor): TemplateResult {
  const take = ({ target }: Event): void => {
    const box = target as HTMLTextAreaElement;
    if (box.value.trim() && takeRows(editor, box.value)) box.value = '';
  };
  // A phone's keyboard pastes as if it typed. What is really typed is taken when the box is left.
  const takePaste = (event: InputEvent): unknown =>
    (event.inputType.startsWith('insertFrom') || /[\t\n]./s.test(event.data ?? '')) && take(event);
  const picker = {
    name: 'table-file',
    accept: '.csv,.tsv,.txt,text/csv',
    take: (files: File[]) => takeTableFiles(editor, files),
  };
  return html`<textarea
      id="paste-input"
      rows="2"
      data-own-undo
      aria-label="Paste your questions here"
      placeholder="Paste two columns here: questions and answers"
      @input=${takePaste}
      @change=${take}
    ></textarea>
    <label class="link file"
      >${icon('file')}Or choose a spreadsheet (CSV)${fileInput(picker)}</label
    >`;
}

/** Asks, of the rows that have just been pasted, what only the author can know. */
function offers(editor: Editor, rows: Rows): unknown {
  if (editor.pasted?.id !== entryOf(editor).id) return nothing;
  const { row: first } = editor.pasted;
  const [kept, pasted] = [rows.slice(0, first), rows.slice(first)];
  const count = headingRowsOf(pasted);
  const answer = (next?: Rows, isLast = true): void => {
    if (isLast) editor.pasted = undefined;
    if (next) setRows(editor, [...kept, ...next]);
    else editor.changed();
    focusCell(first);
  };
  const offer = (question: string, yes: string, next: Rows, isLast?: boolean): TemplateResult =>
    html`<div class="offer" role="group" aria-label=${question}>
      <p>${question}</p>
      <button class="button small" @click=${() => answer(next, isLast)}>${yes}</button>
      <button class="link" @click=${() => answer()}>No, keep it</button>
    </div>`;
  if (isNumbered(pasted) || isNumbered(pasted.slice(count)))
    return offer(
      'Does the first column only number the rows?',
      'Yes, drop that column',
      pasted.map((row) => (row.filter(Boolean).length > 1 ? row.slice(1) : row)),
      false,
    );
  if (!count || count === pasted.length) return nothing;
  const words = pasted[count - 1].filter(Boolean).slice(0, 2).join(' – ');
  return offer(
    `Is “${words}” a heading?`,
    count > 1 ? 'Yes, drop it and what is above' : 'Yes, drop it',
    pasted.slice(count),
  );
}

function tableRow(editor: Editor, rows: Rows, at: number, width: number): TemplateResult {
  const row = rows[at] ?? [];
  const problems = Array.from({ length: width }, (_, column) =>
    editor.problemIn(`cell-${at}-${column}`),
  );
  const cell = (problem: string | undefined, column: number): TemplateResult => {
    const label = COLUMNS[column] ?? `Wrong answer ${column - 1}`;
    const type = ({ target }: Event): void => {
      const cells = Array.from(
        { length: Math.max(row.length, column + 1) },
        (_, index) => row[index] ?? '',
      );
      setRows(
        editor,
        rows.toSpliced(at, 1, cells.with(column, (target as HTMLInputElement).value)),
        `cell-${at}-${column}`,
      );
    };
    const paste = (event: ClipboardEvent): void => {
      const text = event.clipboardData!.getData('text/plain');
      if (!/[\t\n]/.test(text.trim())) return;
      event.preventDefault();
      takeRows(editor, text);
    };
    return html`<input
      id="cell-${at}-${column}-input"
      type="text"
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      class=${column < COLUMNS.length ? '' : 'wrong'}
      placeholder=${column < COLUMNS.length ? label : 'Wrong'}
      aria-label="${label}, row ${at + 1}"
      aria-invalid=${!!problem}
      .value=${live(row[column] ?? '')}
      @input=${type}
      @paste=${paste}
    />`;
  };
  const remove = (): void => {
    editor.pasted = undefined;
    setRows(editor, rows.toSpliced(at, 1));
    editor.tellDone(`Removed row ${at + 1}.`);
  };
  return html`<li>
    <b>${at + 1}</b>
    <div class="cells">${problems.map(cell)}</div>
    ${rows[at] ? iconButton('close', `Remove row ${at + 1}`, remove) : nothing}
    <p class="problem">${problems.find(Boolean) ?? nothing}</p>
  </li>`;
}

export function tableField(editor: Editor): TemplateResult {
  const { id, rows = [] } = entryOf(editor);
  const used = Math.max(0, ...rows.map((row) => row.findLastIndex(Boolean) + 1));
  const hasWrong = used > COLUMNS.length || widened.has(id);
  const width = hasWrong ? Math.max(used, MAX_COLUMNS) : COLUMNS.length;
  const { length: count } = questionsOf(rows);
  const clear = (): void => {
    editor.pasted = undefined;
    setRows(editor, []);
    editor.tellDone('Removed every question.');
  };
  const swap = (): void =>
    setRows(
      editor,
      rows.map(([question = '', answer = '']) => [answer, question]),
    );
  const widen = (): void => {
    widened.add(id);
    editor.changed();
    document.getElementById('cell-0-2-input')!.focus();
  };
  const link = (label: string, run: () => void): TemplateResult =>
    html`<button class="link" @click=${run}>${label}</button>`;
  const mayGo = editor.project.job !== 'quiz';
  return html`<fieldset class="field questions">
    <legend>Your questions</legend>
    ${pasteBox(editor)}${offers(editor, rows)}
    <div class="heads" aria-hidden="true">
      ${COLUMNS.map((label) => html`<span>${label}</span>`)}
    </div>
    <ol>
      ${Array.from({ length: rows.length + 1 }, (_, at) => tableRow(editor, rows, at, width))}
    </ol>
    <small id="table-count">
      ${counted(count, 'question')}${isExampleTable(rows) ? ', as an example' : ''}. Where a row has
      no wrong answers, the game takes some from the other rows.
    </small>
    <div class="row">
      ${used === COLUMNS.length ? link('Swap the columns', swap) : nothing}
      ${hasWrong ? nothing : link('Write wrong answers myself', widen)}
      ${count ? link('Clear the table', clear) : mayGo ? link('Ask no questions', () => setRows(editor, undefined)) : nothing}
    </div>
  </fieldset>`;
}
