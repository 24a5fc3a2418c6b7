// Runs in the page: renders the product's mixer offline, and drives it live.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { HOME } from '../../../engine/client/snapshot';
import { settingsSchema } from '../../../engine/settings';
import { playSounds } from '../../../platform/sound';
import { Mixer } from '../../../platform/sound/mixer';

const RATE = 24_000;

/** Each step is `[seconds, method of the mixer, ...its arguments]`. Gives samples in base64. */
async function render(seconds, mix, steps) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const mixer = new Mixer(context, { effectsVolume: 1, ambienceVolume: 1, ambience: null, ...mix });
  for (const [at, together] of Map.groupBy(steps, ([time]) => time)) {
    context.suspend(at).then(() => {
      for (const [, method, ...args] of together) mixer[method](...args);
      context.resume();
    });
  }
  const audio = await context.startRendering();
  return [0, 1].map((channel) => new Uint8Array(audio.getChannelData(channel).buffer).toBase64());
}

function live() {
  const contexts = [];
  const tones = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    start(at) {
      tones.push(performance.now() + 1000 * (at - this.context.currentTime));
      super.start(at);
    }
  };
  let analyser: AnalyserNode;
  window.DynamicsCompressorNode = class extends DynamicsCompressorNode {
    constructor(context, options) {
      super(context, options);
      analyser = new AnalyserNode(context);
      this.connect(analyser);
    }
  };
  const snapshot = signal(HOME);
  const settings = signal(v.parse(settingsSchema, {}));
  playSounds(snapshot, settings);
  return {
    contexts,
    tones,
    /** The loudest sample from now until `seconds` have been played. */
    async listen(seconds) {
      const samples = new Float32Array(analyser.fftSize);
      const endsAt = analyser.context.currentTime + seconds;
      let peak = 0;
      while (analyser.context.currentTime < endsAt) {
        await new Promise((done) => setTimeout(done, 30));
        analyser.getFloatTimeDomainData(samples);
        peak = Math.max(peak, ...samples);
      }
      return peak;
    },
    show: (table) => {
      snapshot.value = { ...HOME, table, me: 0 };
    },
    set: (patch) => {
      settings.value = { ...settings.value, ...patch };
    },
  };
}

Object.assign(window, { render, live });
