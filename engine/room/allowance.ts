/** A token bucket. */
export interface Allowance {
  rate: { perSecond: number; burst: number };
  left: number;
  countedAt: number;
}

export function newAllowance(rate: Allowance['rate'], now: number): Allowance {
  return { rate, left: rate.burst, countedAt: now };
}

/** Uses up one, if there is one. */
export function spend(allowance: Allowance, now: number): boolean {
  const { perSecond, burst } = allowance.rate;
  const earned = ((now - allowance.countedAt) * perSecond) / 1000;
  allowance.left = Math.min(burst, allowance.left + earned);
  allowance.countedAt = now;
  if (allowance.left < 1) return false;
  allowance.left -= 1;
  return true;
}
