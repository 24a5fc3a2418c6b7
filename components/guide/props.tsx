import type { ComponentChildren, JSX } from 'preact';
import type { Card, Pile } from '../../engine/games/mind/rules/cards';
import type { Reward } from '../../engine/games/mind/rules/modes';
import { TOKEN_HALVES } from '../mind/pieces/Tokens';
import { CardFace } from '../ui/CardFace';
import { CharacterArt, seatStyle } from '../ui/Character';
import type { Mood } from '../ui/characters';
import { classes } from '../ui/classes';
import './scene.css';

/** Where a prop's centre goes, in a scene of 240 by 104. */
interface At {
  x: number;
  y: number;
}

/** A picture only: the words beside it say the same. */
export function Scene({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="scene" viewBox="0 0 240 104" aria-hidden="true">
      {children}
    </svg>
  );
}

interface FriendProps extends At {
  /** A seat's colour, and so its shape: disc, square or triangle. */
  seat: 0 | 1 | 2;
  mood: Mood;
  handUp?: boolean;
}

export function Friend({ seat, mood, handUp, x, y }: FriendProps): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`} style={seatStyle(seat)}>
      <g transform="scale(2.2) translate(-12 -12)">
        <CharacterArt colour={seat} mood={mood} handUp={handUp} />
      </g>
      {mood === 'hushed' && (
        <path
          class="scene-finger"
          d="M-2.6 14V3.5a2.6 2.6 0 0 1 5.2 0V13q8 0 8 6t-7 7q-9 0-9-7 0-3 2.8-5z"
        />
      )}
    </g>
  );
}

interface PaperProps extends At {
  /** Null shows the back. */
  card: Card | null;
  width?: number;
  tilt?: number;
  arrow?: Pile | undefined;
}

export function Paper({ card, x, y, width = 30, tilt = 0, arrow }: PaperProps): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
      <svg x={-width / 2} y={-width * 0.7} width={width} height={width * 1.4} aria-hidden="true">
        <CardFace card={card} arrow={arrow} small />
      </svg>
    </g>
  );
}

interface CharmProps extends At {
  kind: Reward;
  size?: number;
  broken?: boolean;
}

/** A life or a star. */
export function Charm({ kind, x, y, size = 24, broken }: CharmProps): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 24}) translate(-12 -12)`}>
      {TOKEN_HALVES[kind].map((half, side) => (
        <path key={half} d={half} style={{ fill: `var(--${kind}${side ? '-shade' : ''})` }} />
      ))}
      {broken && <path class="scene-crack" d="M12 5.5l-2 5 4 3-3 3.5 1 5" />}
    </g>
  );
}

/** Right or wrong. */
export function Badge({ good, x, y }: At & { good: boolean }): JSX.Element {
  return (
    <g class={classes('scene-badge', good && 'good')} transform={`translate(${x} ${y})`}>
      <circle r="9.5" />
      <path d={good ? 'M-4 0l3 3 5-6' : 'M-3.5-3.5l7 7m0-7-7 7'} />
    </g>
  );
}

/** Points right, until it is turned by so many degrees. */
export function Arrow({ x, y, turn = 0 }: At & { turn?: number }): JSX.Element {
  return (
    <path
      class="scene-line"
      d="M-8 0H8M3-5l5 5-5 5"
      transform={`translate(${x} ${y}) rotate(${turn})`}
    />
  );
}
