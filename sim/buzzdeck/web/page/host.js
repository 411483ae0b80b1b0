// The quiz host's page: a desk, laid over a phone's page. Only the host's link serves these files.
import { stayAwake } from './awake.js';
import { byId } from './dom.js';
import { Desk } from './host-desk.js';
import { loading } from './loading.js';
import { apologise, join } from './phone.js';
import { Socket } from './socket.js';
import { Store } from './store.js';

const KIND = { module: 'host_seat', methods: ['start_quiz', 'play', 'leave'] };
const NAME = { short: 'Host', whole: 'Host' };
const store = new Store();

/** @param {string} name */
async function get(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} did not load`);
  return response.text();
}

/** @param {'seat' | 'answers'} role */
function reopenAs(role) {
  store.set('role', role);
  location.reload();
}

/** @param {Desk} desk */
async function sitDown(desk) {
  const [vm, source] = await Promise.all([loading, get('host-seat.txt')]);
  let [seated, leaving] = [false, false];
  vm.FS.writeFile(`/lib/${KIND.module}.py`, source);
  vm.registerJsModule('desk', {
    show: (/** @type {string} */ json) => {
      /** @type {import('./host-desk.js').Report} */
      const report = JSON.parse(json);
      seated = report.seated;
      if (leaving && !seated) reopenAs('answers');
      desk.show({ report });
    },
  });
  const handset = await join(KIND, NAME);
  // The table's link may be hosted here, also while the big screen's tab is in front.
  new Worker('host-pulse.js').onmessage = () => document.hidden && handset.tell('');
  desk.connect({
    play: (action) => handset.tell('play', action),
    start: () => handset.tell('start_quiz'),
    changeRole: () => {
      leaving = true;
      if (seated) handset.tell('leave');
      else reopenAs('answers');
    },
  });
}

async function main() {
  // A laptop sits down at once, so that it leads the table by the time that the guests come.
  const role = store.get('role') || (matchMedia('(pointer: coarse)').matches ? 'answers' : 'seat');
  const desk = new Desk(byId('stage'), role === 'seat');
  // The party may have been started again, with a mended file.
  const readScript = async () => desk.show({ script: JSON.parse(await get('host-questions.json')) });
  await readScript();
  window.dispatchEvent(new Event('started'));
  new Socket(
    'news',
    (message) => desk.show({ bulletin: JSON.parse(String(message)) }),
    (open, trouble) => {
      if (role !== 'seat') byId('status').textContent = trouble;
      if (open) readScript().catch(console.error);
    },
  );
  if (role === 'seat') return sitDown(desk);
  stayAwake();
  desk.connect({ play: () => {}, start: () => {}, changeRole: () => reopenAs('seat') });
}

main().catch(apologise);
