import type { Soundscape } from '../../engine/sound/soundscapes';
import { LAYERS, type Layer } from './layers';
import { hzOf } from './scale';

export interface Ambience {
  /** Rises from `from` to a crest at `crestAt`, then sinks back. Both are on the context's clock. */
  swell(from: number, crestAt: number): void;
  /** Calls off a swell. */
  settle(): void;
  stop(): void;
}

/** The levels, outside a swell, of ordinary layers and of those that bloom. */
const REST = { body: 0.5, bloom: 0.15 };
/** Half the share of its level that comes and goes: a note leaves the chord altogether. */
const DRIFT_DEPTH = { ground: 0.2, note: 0.5 };
/** A curve costs less than an oscillator. After this long the chord holds still. */
const DRIFTING_S = 4 * 3600;
const FADE_S = 0.5;
const SINK_S = 0.9;
const SWELL_STEPS = 16;
/** Long enough that the ear doesn't find the loop. */
const NOISE_S = 13;

export function startAmbience(output: AudioNode, soundscape: Soundscape): Ambience {
  const { context } = output;
  const fader = new GainNode(context, { gain: 0 });
  fader.gain.setTargetAtTime(1, context.currentTime, FADE_S);
  fader.connect(output);

  const body = new GainNode(context, { gain: REST.body });
  const bloom = new GainNode(context, { gain: REST.bloom });
  body.connect(fader);
  bloom.connect(fader);
  const buses = [
    { level: body.gain, rest: REST.body },
    { level: bloom.gain, rest: REST.bloom },
  ];

  const layers = LAYERS[soundscape];
  const noise = layers.some(({ air }) => air) ? noiseBuffer(context) : null;
  const sources = layers.map((layer) => startLayer(layer.blooms ? bloom : body, layer, noise));

  // Every change is a glide from wherever the level is, so an interruption can't click.
  const settle = (): void => {
    const now = context.currentTime;
    for (const { level, rest } of buses)
      level.cancelScheduledValues(now).setTargetAtTime(rest, now, SINK_S);
  };

  return {
    settle,
    swell(from, crestAt) {
      const stepS = (crestAt - from) / SWELL_STEPS;
      for (const { level, rest } of buses) {
        for (let step = 0; step < SWELL_STEPS; step++) {
          const risen = Math.sin(((step + 1) / SWELL_STEPS) * (Math.PI / 2)) ** 2;
          const at = Math.max(context.currentTime, from + step * stepS);
          level.setTargetAtTime(rest + (1 - rest) * risen, at, stepS);
        }
        level.setTargetAtTime(rest, crestAt, SINK_S);
      }
    },
    stop() {
      fader.gain.setTargetAtTime(0, context.currentTime, FADE_S);
      for (const source of sources) {
        source.onended = () => fader.disconnect();
        source.stop(context.currentTime + 7 * FADE_S);
      }
    },
  };
}

/** A layer's level for each second to come. Left and right set off in opposite directions. */
function driftCurve({ level, pan, air, driftS }: Layer): Float32Array {
  const swing = level * DRIFT_DEPTH[air || pan === 0 ? 'ground' : 'note'];
  const turn = ((pan < 0 ? -2 : 2) * Math.PI) / driftS;
  return new Float32Array(DRIFTING_S).map(
    (_, second) => level + swing * (Math.sin(turn * second) - 1),
  );
}

function startLayer(
  output: AudioNode,
  layer: Layer,
  noise: AudioBuffer | null,
): AudioScheduledSourceNode {
  const { context } = output;
  const frequency = hzOf(layer.step);
  const level = new GainNode(context);
  level.gain.automationRate = 'k-rate';
  level.gain.setValueCurveAtTime(driftCurve(layer), context.currentTime, DRIFTING_S);
  level.connect(new StereoPannerNode(context, { pan: layer.pan })).connect(output);

  if (!layer.air) {
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(level);
    tone.start();
    return tone;
  }
  const hiss = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  hiss
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: layer.air }))
    .connect(level);
  hiss.start(0, layer.driftS % NOISE_S);
  return hiss;
}

function noiseBuffer({ sampleRate }: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ sampleRate, length: NOISE_S * sampleRate });
  const samples = buffer.getChannelData(0);
  // Scaled so that a band of it is as loud at any sample rate.
  const level = Math.sqrt(sampleRate / 4000);
  for (let index = 0; index < samples.length; index++)
    samples[index] = level * (2 * Math.random() - 1);
  return buffer;
}
