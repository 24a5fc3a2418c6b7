import './stickers.css';
import {
  Bird,
  Cherry,
  Crown,
  Fish,
  IceCreamCone,
  type LucideIcon,
  Rabbit,
  Rainbow,
  Rocket,
  Sailboat,
  Snail,
  Sun,
  Turtle,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_PLAYERS } from '../../../engine/room/limits';
import { t } from '../../../messages';
import { seatStyle } from '../../ui/Character';

/** One for each level. */
const PICTURES = [
  Sun,
  Turtle,
  Rocket,
  Rainbow,
  IceCreamCone,
  Crown,
  Fish,
  Rabbit,
  Sailboat,
  Cherry,
  Snail,
  Bird,
];

const SCALLOPS = 12;
const EDGE = Array.from({ length: SCALLOPS + 1 }, (_, index) => {
  const angle = (2 * Math.PI * index) / SCALLOPS;
  return `${(20 * Math.cos(angle)).toFixed(2)} ${(20 * Math.sin(angle)).toFixed(2)}`;
}).join('A6.5 6.5 0 0 1 ');

/** A picture only, in the CSS `--paint`. Its size is `--rosette-size`. */
export function Rosette({ picture: Picture }: { picture: LucideIcon }): JSX.Element {
  return (
    <svg class="rosette" viewBox="-24 -24 48 48" aria-hidden="true">
      <path class="rosette-paper" d={`M${EDGE}z`} />
      <circle class="rosette-ring" r="16.5" />
      <Picture x={-11} y={-11} size={22} strokeWidth={1.7} />
    </svg>
  );
}

/** What a family earns for a level. */
export function Sticker({ level }: { level: number }): JSX.Element {
  return (
    <span class="sticker" style={seatStyle((level * 5) % MAX_PLAYERS)}>
      <Rosette picture={PICTURES[level - 1] ?? Sun} />
    </span>
  );
}

interface StickersProps {
  firstLevel: number;
  lastLevel: number;
  /** The highest level completed. */
  cleared: number;
}

/** The stickers earned, and a place for each one still to come. */
export function Stickers({ firstLevel, lastLevel, cleared }: StickersProps): JSX.Element {
  const levels = Array.from({ length: lastLevel - firstLevel + 1 }, (_, at) => firstLevel + at);
  const earned = levels.filter((level) => level <= cleared).length;
  return (
    <div
      class="stickers"
      role="img"
      aria-label={t.score.stickers({ earned, count: levels.length })}
    >
      {levels.map((level) =>
        level <= cleared ? (
          <Sticker key={level} level={level} />
        ) : (
          <span key={level} class="sticker-place" />
        ),
      )}
    </div>
  );
}
