import { byId } from './dom.js';

const LONGEST_NAME = 6;

/**
 * What the handhelds' font can show of a name.
 * @param {string} typed
 */
function plainName(typed) {
  return typed.normalize('NFKD').replace(/[^ -~]/g, '').trim().slice(0, LONGEST_NAME).trim();
}

/** @param {HTMLDialogElement} dialog */
function answered(dialog) {
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
}

/**
 * @param {string} current
 * @returns {Promise<string>} with nothing typed, the table gives a name such as P2
 */
export async function askName(current) {
  const input = byId('name', HTMLInputElement);
  input.value = current;
  input.oninput = () => {
    const [typed, name] = [input.value.trim(), plainName(input.value)];
    const fault = typed && !name ? 'The screen has only the letters A to Z, and digits.' : '';
    const help = name === typed ? 'Up to six letters.' : `You will be “${name}”.`;
    input.setCustomValidity(fault);
    byId('name-help').textContent = fault || help;
  };
  await answered(byId('naming', HTMLDialogElement));
  return plainName(input.value);
}

/**
 * Returns once the player has pressed its button.
 * @param {string} text
 * @param {string} action
 */
export async function notify(text, action) {
  const dialog = byId('notice', HTMLDialogElement);
  byId('notice-text').textContent = text;
  byId('notice-button', HTMLButtonElement).value = byId('notice-button').textContent = action;
  dialog.returnValue = '';
  while (!dialog.returnValue) await answered(dialog);
}
