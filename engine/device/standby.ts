import type { Device, Turn } from './state';

// Once a whole code has been typed, the device signs in at its own broker while the player reaches
// for Join. That saves two round trips, and tells the broker nothing of the code.

const STANDBY_MS = 15_000;

export interface Standby {
  until: number;
  brokerIsReachable: boolean;
}

export function standBy({ device, now }: Turn): void {
  device.standby = { brokerIsReachable: false, ...device.standby, until: now + STANDBY_MS };
}

/** Returns when the wait for a join will be given up. */
export function advanceStandby(device: Device, now: number): number {
  if (device.standby && now >= device.standby.until) device.standby = null;
  return device.standby?.until ?? Infinity;
}
