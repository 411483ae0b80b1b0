// The piezo. A browser allows sound only once the player has touched the page.

const VOLUME = 0.06;
const FADE_SECONDS = 0.003; // so that a note does not click

export class Speaker {
  /** @type {{context: AudioContext, tone: OscillatorNode, level: GainNode} | null} */
  #audio = null;

  constructor() {
    for (const kind of ['pointerup', 'touchend', 'keydown']) {
      window.addEventListener(kind, () => this.#wake(), { capture: true });
    }
  }

  #wake() {
    if (!this.#audio) {
      const context = new AudioContext();
      const tone = new OscillatorNode(context, { type: 'square' });
      const level = new GainNode(context, { gain: 0 });
      tone.connect(level).connect(context.destination);
      tone.start();
      this.#audio = { context, tone, level };
    }
    if (this.#audio.context.state !== 'running') this.#audio.context.resume().catch(() => {});
  }

  /** @param {number} hertz 0 is silence */
  play(hertz) {
    if (!this.#audio) return;
    const { context, tone, level } = this.#audio;
    const audible = hertz > 0 && !document.hidden;
    if (audible) tone.frequency.value = hertz;
    level.gain.cancelScheduledValues(0);
    level.gain.setTargetAtTime(audible ? VOLUME : 0, context.currentTime, FADE_SECONDS);
  }
}
