import { hzOf } from './scale';

const TICK_S = 0.12;
const TICK_LEVEL = 0.12;

/**
 * Ticks every `periodS` after `startAt`, on the context's clock. It loops one period of samples,
 * so it needs no timer and can't drift.
 */
export function startPulse(
  output: AudioNode,
  startAt: number,
  periodS: number,
): AudioScheduledSourceNode {
  const { context } = output;
  const { sampleRate, currentTime } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.round(periodS * sampleRate) });
  buffer.getChannelData(0).set(
    Float32Array.from({ length: TICK_S * sampleRate }, (_, index) => {
      const time = index / sampleRate;
      const envelope = Math.min(1, time / 0.002) * Math.exp((-7 * time) / TICK_S);
      return TICK_LEVEL * envelope * Math.sin(2 * Math.PI * hzOf(8) * time);
    }),
  );

  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.connect(output);
  const beatsGone = Math.max(0, Math.floor((currentTime - startAt) / periodS));
  source.start(startAt + (beatsGone + 1) * periodS);
  return source;
}
