const D3_HZ = 146.83;
/** A major pentatonic in just intonation: no two notes clash, or beat slowly enough to count. */
const RATIOS = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3] as const;

/** The pitch of a step of the one scale that all sounds share. Five steps make an octave. */
export function hzOf(step: number): number {
  const octave = Math.floor(step / RATIOS.length);
  return D3_HZ * 2 ** octave * (RATIOS[step - octave * RATIOS.length] ?? 1);
}
