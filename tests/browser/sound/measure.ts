import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export const RATE = 24_000;

export async function bundleProbe() {
  const entry = fileURLToPath(new URL('probe.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'probe', formats: ['iife'] } },
  });
  return output[0].code;
}

export async function render(page, seconds, mix, steps = []) {
  const channels = await page.evaluate((args) => window.render(...args), [seconds, mix, steps]);
  return channels.map(
    (text) => new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer),
  );
}

const decibels = (level) => 20 * Math.log10(level);
const span = (samples, from, to) => samples.subarray(from * RATE, to * RATE);

export const peakDb = (audio, from = 0, to = Infinity) =>
  decibels(
    Math.max(
      ...audio.map((samples) =>
        span(samples, from, to).reduce((most, x) => Math.max(most, Math.abs(x)), 0),
      ),
    ),
  );

/** Under a Hann window, so that the edges of a low note's cycle don't show as a flutter. */
function loudness(audio, from, to) {
  let power = 0;
  let weight = 0;
  for (const channel of audio) {
    const samples = span(channel, from, to);
    for (let index = 0; index < samples.length; index++) {
      const hann = Math.sin((Math.PI * index) / samples.length) ** 2;
      power += hann * samples[index] ** 2;
      weight += hann;
    }
  }
  return Math.sqrt(power / weight);
}

export const loudnessDb = (audio, from, to) => decibels(loudness(audio, from, to));

/** How deeply the loudness rises and falls at its strongest countable rate, 0.25 to 5 a second. */
export function beatDepth(audio, from, to) {
  const times = Array.from({ length: (to - from) * 20 - 2 }, (_, index) => from + index / 20);
  const levels = times.map(
    (time, index) =>
      loudness(audio, time, time + 0.1) * Math.sin((Math.PI * index) / times.length) ** 2,
  );
  const strength = (hz) =>
    Math.hypot(
      ...[Math.sin, Math.cos].map((wave) =>
        levels.reduce(
          (sum, level, index) => sum + level * wave(2 * Math.PI * hz * times[index]),
          0,
        ),
      ),
    );
  const rates = Array.from({ length: 476 }, (_, index) => 0.25 + index / 100);
  return (2 * Math.max(...rates.map(strength))) / strength(0);
}

/** The times at which a sound begins after silence. */
export function onsets([samples]) {
  const times = [];
  let lastLoud = -Infinity;
  samples.forEach((sample, index) => {
    if (Math.abs(sample) < 0.01) return;
    if (index - lastLoud > RATE / 20) times.push(index / RATE);
    lastLoud = index;
  });
  return times;
}
