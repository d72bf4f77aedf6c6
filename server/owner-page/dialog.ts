import { html, render } from 'lit';
import { WrongToken } from './server.js';
import { change, complain, onSubmit } from './shell.js';

interface Question {
  title: string;
  text: string;
  /** The button that says yes. */
  action: string;
  /** With a name to edit, the step is harmless. Any other cannot be taken back. */
  name?: string;
  run(name: string): Promise<string>;
}

/** Asks before a change. If that fails, the dialog stays, and says why. */
export function confirmChange({ title, text, action, name, run }: Question): void {
  const dialog = document.createElement('dialog');
  const fail = (error: unknown): void => {
    if (error instanceof WrongToken) dialog.close();
    if (dialog.open) draw((error as Error).message);
    else complain(error);
  };
  const submit = onSubmit((fields) =>
    change(() => run(fields.name).then((outcome) => (dialog.close(), outcome)), fail),
  );
  const field = html`<label>Name <input name="name" dir="auto" required .value=${name!} /></label>`;
  const draw = (error = ''): unknown =>
    render(
      html`<form @submit=${submit}>
        <h2 id="question">${title}</h2>
        <p id="consequence">${text}</p>
        ${name === undefined ? '' : field}
        <p role="alert" class="error" .textContent=${error}></p>
        <div class="actions">
          <button type="button" @click=${() => dialog.close()}>Cancel</button>
          <button class=${name === undefined ? 'danger' : 'primary'}>${action}</button>
        </div>
      </form>`,
      dialog,
    );
  draw();
  dialog.setAttribute('aria-labelledby', 'question');
  dialog.setAttribute('aria-describedby', 'consequence');
  dialog.onclose = () => dialog.remove();
  document.body.prepend(dialog);
  dialog.showModal();
}
