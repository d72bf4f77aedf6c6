const form = document.querySelector('form');
const button = form.querySelector('button');
const status = document.querySelector('[role=status]');
/** A win that has not reached the server yet. */
let unsent;

async function ask(path, body) {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, body && post).catch(() => {
    throw new Error('The server cannot be reached.');
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { isRefusal: true });
  return answer;
}

const showError = (error) => (status.textContent = error.message);

async function showLeaders() {
  const rows = (await ask('leaders')).map(({ name, moves, timeMs }, index) => {
    const row = document.createElement('tr');
    // textContent keeps a name as text, whatever it holds.
    for (const value of [index + 1, name, moves, (timeMs / 1000).toFixed(1)])
      row.insertCell().textContent = value;
    return row;
  });
  document.querySelector('tbody').replaceChildren(...rows);
}

async function send() {
  try {
    if (!form.reportValidity()) return;
    const { place } = await ask('entries', { ...unsent, name: form.elements.name.value });
    status.textContent = place
      ? `Verified. You are number ${place}.`
      : 'Verified, but not among the best.';
    unsent = undefined;
  } catch (error) {
    if (error.isRefusal) unsent = undefined;
    throw error;
  } finally {
    button.textContent = unsent ? 'Send my result again' : 'Deal me a board';
  }
  await showLeaders();
}

async function deal() {
  const { game, seed, options } = await ask('rounds', {});
  const puzzle = Object.assign(document.createElement(game), options, {
    seed,
    autostart: true,
    hud: 'timer moves undo',
  });
  puzzle.addEventListener(
    'solved',
    ({ detail: { record } }) => {
      unsent = { seed, record };
      send().catch(showError);
    },
    { once: true },
  );
  status.textContent = '';
  document.querySelector('#table').replaceChildren(puzzle);
  puzzle.focus();
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  (unsent ? send() : deal()).catch(showError);
});

showLeaders().catch(showError);
