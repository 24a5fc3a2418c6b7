import type { Settings } from '../../engine/settings';
import { type CountIn, countdownCues } from '../../engine/sound/count-in';
import type { Cue } from '../../engine/sound/cue';
import { type Soundscape, soundscapeNamed } from '../../engine/sound/soundscapes';
import { type Ambience, startAmbience } from './ambience';
import { playCues } from './effects';
import { startPulse } from './pulse';

export type Mix = Pick<Settings, 'effectsVolume' | 'ambienceVolume' | 'ambience'>;

const GLIDE_S = 0.02;

/** A slider feels even when the gain grows faster than it does. */
const gainOf = (volume: number): number => volume ** 1.5;

/** Everything that sounds on one audio context, live or offline. */
export class Mixer {
  private readonly effectsLevel: GainNode;
  private readonly ambienceLevel: GainNode;
  /** Carries what was scheduled ahead, so that it can be cancelled. */
  private scheduled: GainNode;
  private soundscape: Soundscape | null = null;
  private ambience: Ambience | null = null;
  private pulse: AudioScheduledSourceNode | null = null;
  private swell: { from: number; crestAt: number } | null = null;

  constructor(
    private readonly context: BaseAudioContext,
    mix: Mix,
  ) {
    this.effectsLevel = new GainNode(context, { gain: gainOf(mix.effectsVolume) });
    this.ambienceLevel = new GainNode(context, { gain: gainOf(mix.ambienceVolume) });
    // Any number of cues can land together. Below its threshold this adds a steady 5 dB.
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 0,
      ratio: 20,
      attack: 0,
      release: 0.1,
    });
    this.effectsLevel.connect(limiter);
    this.ambienceLevel.connect(limiter);
    limiter.connect(context.destination);
    this.scheduled = this.newBus();
    this.setMix(mix);
  }

  setMix(mix: Mix): void {
    const now = this.context.currentTime;
    this.effectsLevel.gain.setTargetAtTime(gainOf(mix.effectsVolume), now, GLIDE_S);
    this.ambienceLevel.gain.setTargetAtTime(gainOf(mix.ambienceVolume), now, GLIDE_S);

    const soundscape = mix.ambienceVolume > 0 ? soundscapeNamed(mix.ambience) : null;
    if (soundscape === this.soundscape) return;
    this.soundscape = soundscape;
    this.ambience?.stop();
    this.ambience = soundscape && startAmbience(this.ambienceLevel, soundscape);
    this.startSwell();
  }

  play(cues: readonly Cue[]): void {
    for (const cue of cues) {
      playCues(
        cue.afterMs > 0 ? this.scheduled : this.effectsLevel,
        [cue],
        this.context.currentTime,
      );
    }
  }

  /** Sounds a start that is `leftMs` away, or past if that is negative. */
  countIn({ countdownMs, pulseMs }: CountIn, leftMs: number): void {
    this.cancelScheduled();
    const startAt = this.context.currentTime + leftMs / 1000;
    this.play(countdownCues(leftMs));
    if (pulseMs !== null) this.pulse = startPulse(this.effectsLevel, startAt, pulseMs / 1000);
    this.swell = { from: startAt - countdownMs / 1000, crestAt: startAt };
    this.startSwell();
  }

  /** Drops whatever is still to come: a countdown, the pulse, the rest of a reveal. */
  cancelScheduled(): void {
    this.scheduled.gain.setTargetAtTime(0, this.context.currentTime, GLIDE_S);
    this.scheduled = this.newBus();
    this.pulse?.stop();
    this.pulse = null;
    this.swell = null;
    this.ambience?.settle();
  }

  private startSwell(): void {
    const { swell } = this;
    if (swell && swell.crestAt > this.context.currentTime)
      this.ambience?.swell(swell.from, swell.crestAt);
  }

  private newBus(): GainNode {
    const bus = new GainNode(this.context);
    bus.connect(this.effectsLevel);
    return bus;
  }
}
