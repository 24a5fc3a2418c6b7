import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Snapshot } from '../../engine/client/snapshot';
import type { AnyTable } from '../../engine/games';
import type { SeatId } from '../../engine/room/view';
import type { Settings } from '../../engine/settings';
import { countInOf, cuesFor, skips } from '../../engine/sound/table';
import { Mixer } from './mixer';

/** Half the usual rate and a longer buffer halve the CPU, for sounds that lie below 12 kHz. */
const LOW_CPU: AudioContextOptions = { sampleRate: 24_000, latencyHint: 0.025 };
/** A start that moves by less than this is the same start, read on a corrected clock. */
const SAME_START_MS = 30;

/** Sounds the table. The runtime calls it, so there is one source however many screens are open. */
export function playSounds(
  snapshot: ReadonlySignal<Snapshot>,
  settings: ReadonlySignal<Settings>,
): void {
  const table = computed(() => snapshot.value.table);
  const me = computed(() => snapshot.value.me);
  const audible = computed(() => table.value !== null && !settings.value.muted);
  effect(() => (audible.value ? untracked(() => openAudio(table, me, settings)) : undefined));
}

/** Returns the function that closes it again. */
function openAudio(
  table: ReadonlySignal<AnyTable | null>,
  me: ReadonlySignal<SeatId | null>,
  settings: ReadonlySignal<Settings>,
): () => void {
  const context = new AudioContext(LOW_CPU);
  const mixer = new Mixer(context, settings.value);
  const running = signal(context.state === 'running');
  const closing = new AbortController();
  const listening = { capture: true, signal: closing.signal };

  context.addEventListener(
    'statechange',
    () => {
      running.value = context.state === 'running';
    },
    listening,
  );
  // A web page may sound only after a gesture, and a phone takes that back during a call.
  for (const gesture of ['pointerup', 'keydown']) {
    addEventListener(gesture, () => running.value || void context.resume(), listening);
  }

  const stops = [
    followSettings(mixer, settings),
    // A suspended context's clock stands still: what was scheduled on it would all come late.
    effect(() => (running.value ? followTable(mixer, context, table, me) : undefined)),
  ];
  return () => {
    for (const stop of stops) stop();
    closing.abort();
    void context.close();
  };
}

function followSettings(mixer: Mixer, settings: ReadonlySignal<Settings>): () => void {
  let { effectsVolume } = settings.value;
  return effect(() => {
    mixer.setMix(settings.value);
    // Lets the player hear what they chose.
    if (settings.value.effectsVolume !== effectsVolume) mixer.play([{ name: 'count', afterMs: 0 }]);
    ({ effectsVolume } = settings.value);
  });
}

function followTable(
  mixer: Mixer,
  context: AudioContext,
  table: ReadonlySignal<AnyTable | null>,
  me: ReadonlySignal<SeatId | null>,
): () => void {
  let before: AnyTable | null = null;
  let startAt: number | null = null;
  const stop = effect(() => {
    const after = table.value;
    if (!after) return;
    const countIn = countInOf(after);
    if (!countIn) {
      if (startAt !== null || (before && skips(before, after, me.peek()))) mixer.cancelScheduled();
      startAt = null;
    } else if (startAt === null || Math.abs(countIn.startAt - startAt) > SAME_START_MS) {
      ({ startAt } = countIn);
      // Early by the speakers' own delay, which is long over Bluetooth.
      mixer.countIn(countIn, startAt - performance.now() - 1000 * (context.outputLatency || 0));
    }
    if (before) mixer.play(cuesFor(before, after, me.peek()));
    before = after;
  });
  return () => {
    stop();
    mixer.cancelScheduled();
  };
}
