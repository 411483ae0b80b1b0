// Puts the phone's page together.
import { stayAwake } from './awake.js';
import { Button } from './button.js';
import { loadArt } from './cards-art.js';
import { notify } from './dialogs.js';
import { byId } from './dom.js';
import { watchGamepads } from './gamepads.js';
import { Handset } from './handset.js';
import { Lamp } from './lamp.js';
import { loading } from './loading.js';
import { askName } from './naming.js';
import { Options } from './options.js';
import { Panel } from './panel.js';
import { Profile } from './profile.js';
import { Socket } from './socket.js';
import { Speaker } from './speaker.js';
import { Stage } from './stage.js';
import { Store } from './store.js';
import { Lease } from './tabs.js';

const ELSEWHERE = 'Buzzdeck is open in another tab, which has your seat.';

const store = new Store();
const panel = new Panel(byId('panel', HTMLCanvasElement));
const lamp = new Lamp(byId('lamp'));
const speaker = new Speaker();
const stage = new Stage(byId('stage'), byId('announcements'), {
  take: (id, time) => handset?.take(id, time),
  move: (moment, action, time) => handset?.move(moment, action, time),
  rename: () => options?.rename(),
  openOptions: () => options?.open(),
});
/** @type {Handset | undefined} */
let handset;
/** @type {Options | undefined} */
let options;
let directory = ''; // it can come before the handset has started
let trouble = '';

/** @param {unknown} error */
export async function apologise(error) {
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

/** @param {import('./scene.js').Scene} scene */
function present(scene) {
  byId('handheld').hidden = scene.face !== 'button';
  if (scene.face !== 'button') say('words', '');
  stage.show(scene);
}

function openSocket() {
  return new Socket(
    'socket',
    (message) => {
      if (typeof message !== 'string') return handset?.hear(message);
      directory = message;
      handset?.setDirectory(directory);
    },
    (open, words) => {
      handset?.setOnline(open);
      trouble = words;
      if (handset || trouble) say('status', trouble);
    },
  );
}

/**
 * @param {Handset} started
 * @param {Profile} profile
 */
function connectButton(started, profile) {
  const button = new Button(byId('button'), byId('pad'), started);
  byId('choose').onclick = () => button.push();
  watchGamepads((down, time) => {
    if (!byId('handheld').hidden) button.set('gamepad', down, time);
    else if (!down) profile.playByTouch(false); // a gamepad is the one button
  });
}

async function takeTheLease() {
  const lease = new Lease(store, async () => {
    handset?.stop();
    stage.clear();
    panel.draw('');
    say('words', '');
    await notify(ELSEWHERE, 'Play here instead');
    store.set('tab', 'changing');
    location.reload();
  });
  if (await lease.isInUse()) await notify(ELSEWHERE, 'Play here instead');
  lease.take();
}

/** @param {import('./handset.js').Kind} [kind] */
async function start(kind) {
  const socket = 'linked' in document.body.dataset ? openSocket() : null;
  if (store.get('named')) await loadArt(); // a reload can land in a race
  handset = new Handset(await loading, {
    present,
    show: (frame, words) => {
      panel.draw(frame);
      say('words', words);
    },
    lamp: (lit, bad) => lamp.switch(lit, bad),
    play: (hertz) => speaker.play(hertz),
    store,
    socket,
    onChange: () => {
      profile.follow();
      options?.refresh();
    },
    onCrash: apologise,
  }, kind);
  const profile = new Profile(store, handset, socket);
  options = new Options(handset, profile);
  if (directory) handset.setDirectory(directory);
  say('status', trouble);
  connectButton(handset, profile);
  return { handset, profile };
}

/**
 * Takes a seat at the party.
 * @param {import('./handset.js').Kind} [kind]
 * @param {import('./names.js').Name} [given] a newcomer's name, in place of asking for one
 */
export async function join(kind, given) {
  Promise.allSettled([loading]).then(() => window.dispatchEvent(new Event('started')));
  stayAwake();
  await takeTheLease();
  const starting = start(kind);
  /** @param {string} ascii */
  const shorten = async (ascii) => (await starting).handset.shortName(ascii);
  const naming = store.get('named') ? null : (given ?? askName('', shorten, true));
  const [started, name] = await Promise.all([starting, naming]);
  if (name) started.profile.rename(name);
  store.set('named', 'yes');
  await loadArt();
  started.handset.findASeat();
  return started.handset;
}

// A page that comes back from the browser's history has given up its lease.
window.addEventListener('pageshow', (event) => event.persisted && location.reload());
if (!('host' in document.body.dataset)) join().catch(apologise); // host.js decides for itself
