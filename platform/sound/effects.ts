import type { Cue } from '../../engine/sound/cue';
import { CARD_STEPS, type Note, PHRASES } from './phrases';
import { hzOf } from './scale';

/** A note has died away at a thousandth of its level. */
const SILENT = 0.001;

/** Plays cues, whose delays count from `from` on the context's clock. */
export function playCues(output: AudioNode, cues: readonly Cue[], from: number): void {
  for (const { name, afterMs, height = 0 } of cues) {
    const raised = Math.round(height * CARD_STEPS);
    for (const note of PHRASES[name]) {
      const at = from + afterMs / 1000 + (note.afterS ?? 0);
      strike(output, { ...note, step: note.step + raised }, at);
    }
  }
}

function strike(output: AudioNode, { timbre, step, level, ringS, bend }: Note, at: number): void {
  const { context } = output;
  for (const [ratio, share] of timbre.overtones) {
    const frequency = hzOf(step) * ratio;
    if (frequency >= context.sampleRate / 2) continue;
    const peakAt = at + timbre.attackS;
    const endAt = peakAt + ringS / Math.sqrt(ratio);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(level * share, peakAt)
      .exponentialRampToValueAtTime(level * share * SILENT, endAt);

    const tone = new OscillatorNode(context, { frequency });
    if (bend) {
      tone.frequency
        .setValueAtTime(frequency, at)
        .exponentialRampToValueAtTime(frequency * bend, at + ringS / 2);
    }
    tone.connect(envelope).connect(output);
    tone.onended = () => envelope.disconnect();
    tone.start(at);
    tone.stop(endAt);
  }
}
