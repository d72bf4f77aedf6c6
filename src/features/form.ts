import { whileConnected } from '../platform/lifetime.js';
import type { FeatureContext } from './feature.js';
import type { Part } from './part.js';

/** A longer game in progress is not copied into its form at each move, but when the form is read. */
const MAX_COPIED_INPUTS = 500;

/** Makes the game a form control, as a native one is. */
export function form(
  context: FeatureContext,
  internals: ElementInternals,
  board: HTMLElement,
): Part {
  const { element, play } = context;

  let isRecordDeferred = false;

  whileConnected(element, (listen) => {
    const addRecord = ({ target, formData }: FormDataEvent): void => {
      if (isRecordDeferred && target === internals.form && !element.matches(':disabled'))
        formData.append(`${element.name}-record`, play.live!.serialize());
    };
    listen(element.getRootNode(), 'formdata', addRecord, { capture: true });
  });

  const update = (): void => {
    const { name, required } = element;
    const { live, isEarned } = play;
    // During practice, the form keeps the result of the game that counts.
    if (play.isPractice) return;
    // The board takes the focus when the browser shows the message.
    const valueMissing = required && !isEarned;
    internals.setValidity(
      { valueMissing },
      context.t('required'),
      board.isConnected ? board : undefined,
    );
    isRecordDeferred = false;
    if (!name || !internals.form || !live) return internals.setFormValue(null, null);
    isRecordDeferred = live.phase === 'playing' && live.inputs.length > MAX_COPIED_INPUTS;
    const record = isRecordDeferred ? '' : live.serialize();
    const data = new FormData();
    data.append(name, context.resultLine(live));
    if (record) data.append(`${name}-record`, record);
    // The browser keeps a won game's record, as it keeps what was typed, and hands it back after Back.
    internals.setFormValue(data, isEarned ? record : null);
  };

  return {
    get isPrize(): boolean {
      return element.required;
    },

    get isStake(): boolean {
      return !!(element.name && internals.form);
    },

    checkpoint: update,

    propertyChanged(property): void {
      const { name } = element;
      // A script may read the form in its very next line.
      if (property === 'name' || property === 'required') update();
      // `form.elements` goes by the attribute.
      if (property !== 'name' || name === element.getAttribute(property)?.trim()) return;
      if (name) element.setAttribute(property, name);
      else element.removeAttribute(property);
    },
  };
}
