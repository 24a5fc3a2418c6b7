import type { Random } from '../../../random';
import type { Skill } from '../../../room/skills';

interface Traits {
  /** The log-SD of one wait. */
  noise: number;
  /** How far the pace moves toward each play seen. */
  adapts: number;
}

export const TRAITS: Record<Skill, Traits> = {
  novice: { noise: 0.25, adapts: 0.1 },
  steady: { noise: 0.14, adapts: 0.15 },
  expert: { noise: 0.07, adapts: 0.2 },
};

/** One player's sense of time: how long a gap between two cards feels. */
export interface Tempo {
  skill: Skill;
  paceMs: number;
  /** The training pulse that the player is counting along with. */
  pulseMs: number | null;
}

export const REACTION_MS = 300;
const USUAL_PACE_MS = 1000;
const PACE_SPREAD = 0.3;
const PACE_LIMITS_MS = { min: 200, max: 4000 };
/** Below this gap a wait is mostly reaction time, and says less about pace. */
const TELLING_GAP = 4;
/** The others are adapting too, so going further than halfway would overshoot. */
const MOST_ADAPTED = 0.5;

/** A lognormal factor, by the Box-Muller transform. */
function scatter(logSd: number, random: Random): number {
  const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return Math.exp(logSd * normal);
}

/** By feel a long gap shrinks. Counted against a pulse it doesn't. */
const power = (tempo: Tempo): number => (tempo.pulseMs === null ? 0.8 : 1);

export function newTempo(skill: Skill, pulseMs: number | null, random: Random): Tempo {
  return { skill, pulseMs, paceMs: pulseMs ?? USUAL_PACE_MS * scatter(PACE_SPREAD, random) };
}

export function waitMs(tempo: Tempo, gap: number, random: Random): number {
  const feltMs = tempo.paceMs * Math.max(0, gap) ** power(tempo);
  return REACTION_MS + feltMs * scatter(TRAITS[tempo.skill].noise, random);
}

/** The gap that this player would have waited so long for. */
export function feltGap(tempo: Tempo, waitedMs: number): number {
  return (Math.max(0, waitedMs - REACTION_MS) / tempo.paceMs) ** (1 / power(tempo));
}

/** Somebody else's wait: the gap that it felt like, and the gap that it was. */
export interface Lesson {
  felt: number;
  actual: number;
}

/** Moves the pace toward the one that would have felt these waits rightly. */
export function adapt(tempo: Tempo, lessons: readonly Lesson[]): void {
  let weight = 0;
  let error = 0;
  for (const { felt, actual } of lessons) {
    if (actual <= 0) continue;
    const telling = Math.min(1, actual / TELLING_GAP);
    // Bounded, so that one slip or daydream can't throw the pace.
    const ratio = Math.min(2, Math.max(0.5, (felt / actual) ** power(tempo)));
    weight += telling;
    error += telling * Math.log(ratio);
  }
  if (weight === 0) return;
  const share = Math.min(MOST_ADAPTED, weight * TRAITS[tempo.skill].adapts);
  const paceMs = tempo.paceMs * Math.exp((share * error) / weight);
  tempo.paceMs = Math.min(PACE_LIMITS_MS.max, Math.max(PACE_LIMITS_MS.min, paceMs));
}

/** A moment's thought before pressing a button. */
export const hesitationMs = (usualMs: number, random: Random): number =>
  usualMs * (0.7 + 0.6 * random());
