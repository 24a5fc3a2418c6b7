import type { JSX } from 'preact';
import { Confetti } from '../ui/Confetti';
import { RAYS_PATH } from './rays';

/** A win, behind and in front of the whole screen. */
export function Celebration(): JSX.Element {
  return (
    <>
      <svg
        class="win-rays"
        viewBox="-.5 -.4 1 1"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <path d={RAYS_PATH} />
      </svg>
      <Confetti />
    </>
  );
}
