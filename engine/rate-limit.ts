/** A token bucket. */
export interface RateLimit {
  rate: { perSecond: number; burst: number };
  left: number;
  countedAt: number;
}

export function newRateLimit(rate: RateLimit['rate'], now: number): RateLimit {
  return { rate, left: rate.burst, countedAt: now };
}

/** Uses up `cost`, if that much is left. */
export function spend(rateLimit: RateLimit, now: number, cost = 1): boolean {
  const { perSecond, burst } = rateLimit.rate;
  const earned = ((now - rateLimit.countedAt) * perSecond) / 1000;
  rateLimit.left = Math.min(burst, rateLimit.left + earned);
  rateLimit.countedAt = now;
  if (rateLimit.left < cost) return false;
  rateLimit.left -= cost;
  return true;
}
