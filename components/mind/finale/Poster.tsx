import type { JSX } from 'preact';
import { bestMoment } from '../../../engine/games/mind/debrief/best-moment';
import type { Debrief } from '../../../engine/games/mind/debrief/debrief';
import { titlesOf } from '../../../engine/games/mind/debrief/titles';
import { CharacterArt } from '../../ui/Character';
import { confettiPiece, scatter } from '../../ui/Confetti';
import { seatPaint } from '../../ui/characters';
import { seatOf } from '../../ui/words';
import { MODE_LABELS } from '../words';
import { RAYS_PATH, SCENE, TeamScene } from './art';
import { momentWords, outcomeWords, titleWords } from './words';

export const POSTER = { width: 800, height: 1000 };
const MIDDLE = POSTER.width / 2;
const SCENE_SCALE = 2.05;
const TITLES = { top: 704, height: 232 };

const PRESET_WORDS: Record<Debrief['preset'], string> = {
  standard: 'Standard game',
  short: 'Short game',
  family: 'Family game',
};

interface LineProps {
  text: string;
  x?: number;
  y: number;
  size: number;
  /** A longer text is squeezed to this width. */
  room?: number;
  fill?: string;
  weight?: number;
}

/** Centred, unless it has an `x` to start from. */
function Line({ text, x, y, size, room = 720, fill, weight = 400 }: LineProps): JSX.Element {
  return (
    <text
      x={x ?? MIDDLE}
      y={y}
      text-anchor={x === undefined ? 'middle' : 'start'}
      font-size={size}
      font-weight={weight}
      data-room={room}
      style={{ fill: fill ?? 'var(--ink)' }}
    >
      {text}
    </text>
  );
}

/** In the margins, clear of the words. */
function Sprinkles(): JSX.Element {
  return (
    <>
      {Array.from({ length: 22 }, (_, index) => {
        const { across, along, spin } = scatter(index);
        const inset = 24 + 110 * across;
        const place = `translate(${index % 2 ? inset : POSTER.width - inset} ${70 + 290 * along})`;
        const { d, fill } = confettiPiece(index);
        const turn = `rotate(${360 * spin}) scale(${0.6 + 0.7 * spin}) translate(-12 -12)`;
        return <path key={index} d={d} style={{ fill }} transform={`${place} ${turn}`} />;
      })}
    </>
  );
}

function Titles({ debrief }: { debrief: Debrief }): JSX.Element {
  const titles = titlesOf(debrief);
  const columns = titles.length > 3 ? 2 : 1;
  const rows = Math.ceil(titles.length / columns);
  const step = Math.min(96, TITLES.height / rows);
  const scale = Math.min(step / 58, columns > 1 ? 1.1 : 1.5);
  const width = columns > 1 ? 356 : 330 * scale;
  const room = width / scale - 62;
  return (
    <>
      {titles.map((feat, index) => {
        const { name = '', colour = 0 } = seatOf(debrief.players, feat.seat) ?? {};
        const { title, detail } = titleWords(feat);
        const inRow = Math.min(columns, titles.length - index + (index % columns));
        const x = MIDDLE + ((index % columns) - inRow / 2) * width;
        const y = TITLES.top + TITLES.height / 2 + (Math.floor(index / columns) - rows / 2) * step;
        const text = { x: 56, room };
        return (
          <g key={feat.seat} transform={`translate(${x} ${y + step / 2}) scale(${scale})`}>
            <g transform="translate(0 -23) scale(1.9)">
              <CharacterArt colour={colour} />
            </g>
            {/* The marks keep a right-to-left name from reordering the line. */}
            <Line
              {...text}
              text={`\u2068${name}\u2069  ·  ${title}`}
              y={-2}
              size={21}
              weight={600}
              fill={seatPaint(colour)}
            />
            <Line {...text} text={detail} y={18} size={15.5} fill="var(--muted)" />
          </g>
        );
      })}
    </>
  );
}

/** One picture of a game, for the group chat. */
export function Poster({ debrief, date }: { debrief: Debrief; date: Date }): JSX.Element {
  const { rules, preset, isCustom, assisted, outcome, level } = debrief;
  const isWon = outcome === 'won';
  const { title, detail } = outcomeWords(debrief);
  const moment = bestMoment(debrief);
  const about = [
    'The Mind',
    MODE_LABELS[rules.mode],
    PRESET_WORDS[preset],
    isCustom && 'Custom rules',
    assisted && 'Assisted',
  ];
  const day = date.toLocaleDateString('en-GB', { dateStyle: 'long' });
  const credit = 'Tacit, an unofficial way to play The Mind by Wolfgang Warsch';
  return (
    <svg class="poster" data-theme="dark" {...POSTER} aria-hidden="true">
      <radialGradient id="poster-lamp" gradientUnits="userSpaceOnUse" cx={MIDDLE} cy="380" r="560">
        <stop style={{ stopColor: 'var(--felt-lit)' }} />
        <stop offset="1" style={{ stopColor: 'var(--bg)' }} />
      </radialGradient>
      <radialGradient id="poster-rays" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1">
        <stop style={{ stopColor: 'var(--rays)' }} />
        <stop offset="1" style={{ stopColor: 'var(--rays)', stopOpacity: 0 }} />
      </radialGradient>
      <rect {...POSTER} fill="url(#poster-lamp)" />
      {isWon && (
        <path d={RAYS_PATH} transform="translate(400 470) scale(660)" fill="url(#poster-rays)" />
      )}
      {isWon && <Sprinkles />}
      <Line
        text={about.filter(Boolean).join('  ·  ')}
        y={58}
        size={23}
        weight={500}
        fill="var(--muted)"
      />
      <Line
        text={isWon ? 'We won!' : title}
        y={172}
        size={isWon ? 124 : 92}
        weight={700}
        fill="var(--accent)"
      />
      <Line
        text={isWon ? `Level ${level} complete. ${detail}` : detail}
        y={226}
        size={30}
        weight={500}
      />
      <g
        transform={`translate(${MIDDLE - (SCENE.width * SCENE_SCALE) / 2} 248) scale(${SCENE_SCALE})`}
      >
        <TeamScene debrief={debrief} moment={moment} />
      </g>
      {moment && (
        <>
          <Line text="BEST MOMENT" y={644} size={17} weight={600} fill="var(--accent)" />
          <Line text={momentWords(moment)} y={680} size={30} weight={500} />
        </>
      )}
      <Titles debrief={debrief} />
      <Line text={`${day}  ·  ${credit}`} y={972} size={16} fill="var(--muted)" />
    </svg>
  );
}
