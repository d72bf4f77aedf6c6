/** The question with its choices: above an arcade game's field, or on a card over a puzzle. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Asked } from '../../engine/questions/field.js';
import type { Question } from '../../engine/questions/list.js';
import type { Given, Quiz } from '../../engine/questions/quiz.js';
import type { Translate } from '../../platform/text.js';
import { CHECK, CLOSE, icon } from '../icons.js';
import { face } from './face.js';

/** For the letters A to D, under white. None is the red or the green of a verdict. */
export const CHOICE_COLORS = ['#2559c9', '#a8480b', '#7b3fc4', '#0a6f80'];

export interface Panel {
  asked: Asked;
  /** Set while it shows how that question was answered. */
  verdict?: Given;
}

interface Controls {
  t: Translate;
  isCard: boolean;
  /** False in a replay, and under a screen. */
  isLive: boolean;
  pictureOf(text: string): string | undefined;
  choose(choice: number, isTap: boolean): void;
  goOn(): void;
}

/** The panel keeps room for texts up to these lengths, so that the field stays still. A longer one pushes it down. */
const KEPT_FOR = { question: 60, choice: 24 };

interface Room {
  question: string;
  choice: string;
  hasPictures: boolean;
}

const rooms = new WeakMap<readonly Question[], Room>();

function roomFor(list: readonly Question[], { pictureOf }: Controls): Room {
  const longest = (texts: string[], most: number): string =>
    texts.reduce((a, b) => (b.length > a.length && b.length <= most ? b : a), 'x');
  const room = rooms.get(list) ?? {
    question: longest(
      list.map(({ text }) => text),
      KEPT_FOR.question,
    ),
    choice: longest(
      list.flatMap(({ right, wrong }) => [right, ...wrong]),
      KEPT_FOR.choice,
    ),
    hasPictures: list.some(({ text }) => pictureOf(text)),
  };
  rooms.set(list, room);
  return room;
}

/** A sentence is set smaller than a word. */
const classOf = (question: string): string => (question.length > 32 ? 'wordy' : '');

/** One size for all the choices, so that none stands out. */
function sizeOf(choices: string[]): string {
  const length = Math.max(...choices.map(({ length }) => length));
  return length <= 3 ? 'tiny' : length <= KEPT_FOR.choice ? 'short' : 'long';
}

function renderChoices(
  { list }: Quiz,
  { asked, verdict }: Panel,
  size: string,
  controls: Controls,
): unknown {
  const button = (choice: string, at: number): TemplateResult => {
    const isRight = !!verdict && choice === list[asked.index].right;
    const mark = isRight ? 'right' : choice === verdict?.given ? 'wrong' : undefined;
    // After a wrong answer, a press on the right one goes on.
    const press = ({ detail }: MouseEvent): void =>
      isRight && !verdict.isRight ? controls.goOn() : controls.choose(at, detail > 0);
    return html`<button
      part="button choice"
      data-mark=${mark ?? (verdict ? 'other' : nothing)}
      aria-keyshortcuts=${at + 1}
      @click=${press}
    >
      <i aria-hidden="true">${mark ? icon(isRight ? CHECK : CLOSE) : 'ABCD'[at]}</i>
      ${face(choice)}<kbd aria-hidden="true">${at + 1}</kbd>
    </button>`;
  };
  return html`<div class="choices ${size}">${asked.choices.map(button)}</div>`;
}

/** Holds the height of the list's usual question. Nobody sees or hears it. */
function renderRoom({ question, choice, hasPictures }: Room): unknown {
  return html`<div class="sheet room" aria-hidden="true">
    <div class="ask ${hasPictures ? 'pictured' : ''}">
      <b class=${classOf(question)} data-text=${question}></b><small data-text="00 / 00"></small>
    </div>
    <div class="choices ${sizeOf([choice])}">
      ${CHOICE_COLORS.map(() => html`<span><i></i><span data-text=${choice}></span></span>`)}
    </div>
  </div>`;
}

/** Without a `panel` it only keeps its place, and says how far the game is. */
export function renderPanel(quiz: Quiz, panel: Panel | undefined, controls: Controls): unknown {
  const { t, isCard, isLive } = controls;
  const { count, queue, list } = quiz;
  const room = roomFor(list, controls);
  const done = count - queue.length;
  const progress = t('questions.done', { done, count });
  const aside =
    panel?.verdict?.isRight === false
      ? html`<button
          class="primary"
          part="button primary"
          @click=${controls.goOn}
          .textContent=${t('questions.goOn')}
        ></button>`
      : html`<small
          dir="ltr"
          aria-hidden="true"
          .textContent=${t('questions.tally', { done, count })}
        ></small>`;
  const sheet = panel
    ? html`<div class="sheet">
        <div class="ask">
          <b class=${classOf(panel.asked.text)}
            >${face(panel.asked.text, controls.pictureOf(panel.asked.text))}</b
          >${aside}
        </div>
        ${renderChoices(quiz, panel, sizeOf([...panel.asked.choices, isCard ? '' : room.choice]), controls)}
      </div>`
    : html`<div class="sheet between">
        <span .textContent=${progress}></span
        ><progress aria-hidden="true" max=${count} value=${done}></progress>
      </div>`;
  const box = html`<div
    class="asking ${isCard ? 'over' : 'above'}"
    part="question"
    role="group"
    tabindex="-1"
    aria-label=${t('questions.label')}
    ?inert=${!isLive}
  >
    ${isCard ? nothing : renderRoom(room)}${sheet}
  </div>`;
  return isCard ? html`<div class="asking-layer">${box}</div>` : box;
}
