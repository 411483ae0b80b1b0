// Puts the handheld's page together.
import { Button } from './button.js';
import { askName, notify } from './dialogs.js';
import { byId } from './dom.js';
import { Handset } from './handset.js';
import { Lamp } from './lamp.js';
import { Panel } from './panel.js';
import { Socket } from './socket.js';
import { Speaker } from './speaker.js';
import { Store } from './store.js';
import { Lease } from './tabs.js';
import { loadVm } from './vm.js';

const ELSEWHERE = 'Buzzdeck is open in another tab, which has your seat.';

const store = new Store();
const [panel, lamp, speaker] = [
  new Panel(byId('panel', HTMLCanvasElement)),
  new Lamp(byId('lamp')),
  new Speaker(),
];
/** @type {Handset | undefined} */
let handset;

/** @param {unknown} error */
async function apologise(error) {
  console.error(error);
  const reason = String(error).trim().split('\n').at(-1);
  await notify(`Sorry! Buzzdeck stopped. ${reason}`, 'Start again');
  location.reload();
}

/**
 * @param {string} id
 * @param {string} text
 */
function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function showSettings() {
  say('rename', handset?.name || 'Name');
  byId('rename').ariaLabel = `Change your name: ${handset?.name || 'none yet'}`;
  byId('mute').ariaPressed = String(handset?.muted);
}

function openSocket() {
  return new Socket(
    'socket',
    (message) => typeof message === 'string' || handset?.hear(message),
    (open, trouble) => {
      handset?.setOnline(open);
      say('status', trouble);
    },
  );
}

/** @param {Handset} started */
function connectControls(started) {
  const button = new Button(byId('button'), started);
  button.listenOn(byId('pad'));
  button.listenOn(byId('glass'));
  byId('choose').onclick = () => button.push();
  byId('mute').onclick = () => started.toggleSound();
  byId('rename').onclick = async () => {
    started.rename(await askName(started.name));
    byId('button').focus();
  };
  for (const id of ['mute', 'rename']) {
    byId(id, HTMLButtonElement).disabled = false;
    byId(id).onmousedown = (event) => event.preventDefault(); // Space stays with the big button
  }
  // Only HTTPS has a wake lock, and a hidden page loses it.
  const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener('visibilitychange', stayAwake);
  stayAwake();
}

async function main() {
  if (!('DecompressionStream' in window)) throw new Error('This browser is too old for it.');
  const loading = loadVm();
  const lease = new Lease(store, async () => {
    handset?.stop();
    panel.draw('');
    say('words', '');
    await notify(ELSEWHERE, 'Play here instead');
    store.set('tab', 'changing');
    location.reload();
  });
  if (await lease.isInUse()) await notify(ELSEWHERE, 'Play here instead');
  lease.take();
  const naming = store.get('named') ? null : askName('');
  const socket = 'linked' in document.body.dataset ? openSocket() : null;
  handset = new Handset(await loading, {
    show: (frame, words) => {
      panel.draw(frame);
      say('words', words);
    },
    lamp: (lit, bad) => lamp.switch(lit, bad),
    play: (hertz) => speaker.play(hertz),
    store,
    socket,
    onSave: showSettings,
    onCrash: apologise,
  });
  say('status', '');
  showSettings();
  if (naming) handset.rename(await naming);
  store.set('named', 'yes');
  connectControls(handset);
  handset.findASeat();
}

// A page that comes back from the browser's history has given up its lease.
window.addEventListener('pageshow', (event) => event.persisted && location.reload());
main().catch(apologise);
