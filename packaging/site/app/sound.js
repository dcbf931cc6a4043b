// Plays the machine's sound, a tick at a time.

const SAMPLE_RATE = 48_000;
/** Sound is scheduled this many seconds ahead, and starts afresh if it strays past the limits. */
const LEAD = 0.06;
const LEAST_LEAD = 0.005;
const MOST_LEAD = 0.2;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** The sample at which the next tick starts. Counting whole samples leaves no clicks between. */
  #next = 0;

  /** A browser allows sound only after a touch or a key, and a call or a hidden tab stops it. */
  constructor() {
    for (const kind of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(kind, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (this.#context && !document.hidden) this.#wake();
    });
  }

  #wake() {
    if (!this.#context || this.#context.state === "closed") {
      this.#context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
      this.#next = 0;
    }
    // If the browser still refuses, the next touch tries again.
    if (!this.isPlaying) this.#context.resume().catch(console.warn);
  }

  get isPlaying() {
    return this.#context?.state === "running";
  }

  /** @param {Int16Array} samples */
  play(samples) {
    const context = this.#context;
    if (!context || samples.length === 0) return;
    const lead = this.#next / SAMPLE_RATE - context.currentTime;
    if (lead > MOST_LEAD) return;
    if (lead < LEAST_LEAD) this.#next = Math.round((context.currentTime + LEAD) * SAMPLE_RATE);
    if (samples.some((sample) => sample !== 0)) {
      const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
      const channel = buffer.getChannelData(0);
      for (let at = 0; at < samples.length; at++) channel[at] = (samples[at] ?? 0) / 32_768;
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#next / SAMPLE_RATE);
    }
    this.#next += samples.length;
  }
}
