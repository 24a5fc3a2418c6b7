import type { JSX } from 'preact';
import { t } from '../../messages';
import { currentLanguage } from '../../messages/catalog';
import { formatDate } from '../../messages/formats';
import { CharacterArt } from '../ui/Character';
import { confettiPiece, scatter } from '../ui/Confetti';
import { seatPaint } from '../ui/characters';
import { seatOf, type Words } from '../ui/words';
import { SCENE, TeamScene } from './art';
import { RAYS_PATH } from './rays';
import type { Story, Teammate } from './story';

export const POSTER = { width: 800, height: 1000 };
const MIDDLE = POSTER.width / 2;
const BETWEEN_SPRINKLES = 520;
const SCENE_SCALE = 2.05;
const TITLES = { middle: 824, height: 232 };

interface LineProps {
  text: string;
  x?: number;
  anchor?: 'start' | 'middle';
  y: number;
  size: number;
  /** A longer text is squeezed to this width. */
  room?: number;
  fill?: string;
  weight?: number;
}

function Line({
  text,
  x = MIDDLE,
  anchor = 'middle',
  y,
  size,
  room = 720,
  fill,
  weight = 400,
}: LineProps): JSX.Element {
  return (
    <text
      x={x}
      y={y}
      text-anchor={anchor}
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

interface AwardProps extends Words {
  player: Teammate;
  /** Its middle. */
  x: number;
  y: number;
  room: number;
}

/** For up to three, side by side as they sit. */
function TallAward({
  player: { name, colour },
  title,
  detail,
  x,
  y,
  room,
}: AwardProps): JSX.Element {
  return (
    <>
      <g transform={`translate(${x - 31} ${y - 92}) scale(2.6)`}>
        <CharacterArt colour={colour} />
      </g>
      <Line x={x} room={room} text={name} y={y} size={26} weight={500} />
      <Line
        x={x}
        room={room}
        text={title}
        y={y + 36}
        size={32}
        weight={600}
        fill={seatPaint(colour)}
      />
      <Line x={x} room={room} text={detail} y={y + 64} size={17} fill="var(--muted)" />
    </>
  );
}

function WideAward({
  player: { name, colour },
  title,
  detail,
  x,
  y,
  room,
}: AwardProps): JSX.Element {
  const text = { x: x - room / 2 + 60, room: room - 60, anchor: 'start' } as const;
  // The marks keep a right-to-left name from reordering the line.
  const heading = `\u2068${name}\u2069  ·  ${title}`;
  return (
    <>
      <g transform={`translate(${x - room / 2} ${y - 25}) scale(2.1)`}>
        <CharacterArt colour={colour} />
      </g>
      <Line {...text} text={heading} y={y - 2} size={23} weight={600} fill={seatPaint(colour)} />
      <Line {...text} text={detail} y={y + 20} size={17} fill="var(--muted)" />
    </>
  );
}

/** For a crowd, which leaves no room for the details. */
function SmallAward({ player: { name, colour }, title, x, y, room }: AwardProps): JSX.Element {
  const text = { x: x - room / 2 + 48, room: room - 42, anchor: 'start' } as const;
  return (
    <>
      <g transform={`translate(${x - room / 2} ${y - 22}) scale(1.75)`}>
        <CharacterArt colour={colour} />
      </g>
      <Line {...text} text={`\u2068${name}\u2069`} y={y - 3} size={20} weight={500} />
      <Line {...text} text={title} y={y + 18} size={17} weight={600} fill={seatPaint(colour)} />
    </>
  );
}

function layoutFor(titles: number): [Award: typeof TallAward, columns: number] {
  if (titles <= 3) return [TallAward, titles];
  return titles <= 8 ? [WideAward, 2] : [SmallAward, Math.ceil(titles / 4)];
}

function Titles({ titles, players }: Story): JSX.Element {
  const [Award, columns] = layoutFor(titles.length);
  const rows = Math.ceil(titles.length / columns);
  const [width, height] = [Math.min(340, 768 / columns), Math.min(84, TITLES.height / rows)];
  return (
    <>
      {titles.map(({ seat, ...words }, index) => {
        const player = seatOf(players, seat);
        const x = MIDDLE + ((index % columns) - (columns - 1) / 2) * width;
        const y = TITLES.middle + (Math.floor(index / columns) - (rows - 1) / 2) * height;
        const place = { x, y, room: width - 16 };
        return player && <Award key={seat} player={player} {...words} {...place} />;
      })}
    </>
  );
}

/** One picture of a game, for the group chat. */
export function Poster({ story, date }: { story: Story; date: Date }): JSX.Element {
  const { title, detail, moment, about, credit } = story;
  const isWon = story.outcome === 'won';
  const day = formatDate(date.getTime(), { dateStyle: 'long' });
  return (
    <svg class="poster" lang={currentLanguage()} data-theme="dark" {...POSTER} aria-hidden="true">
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
      <Line text={about.join('  ·  ')} y={58} size={23} weight={500} fill="var(--muted)" />
      <Line
        text={isWon ? t.finale.weWon() : title}
        y={isWon ? 172 : 162}
        size={isWon ? 124 : 92}
        room={isWon ? BETWEEN_SPRINKLES : undefined}
        weight={700}
        fill="var(--accent)"
      />
      <Line text={detail} y={226} size={30} weight={500} />
      <g
        transform={`translate(${MIDDLE - (SCENE.width * SCENE_SCALE) / 2} 248) scale(${SCENE_SCALE})`}
      >
        <TeamScene {...story} />
      </g>
      {moment && (
        <>
          <Line
            text={t.finale.bestMoment().toLocaleUpperCase(currentLanguage())}
            y={644}
            size={17}
            weight={600}
            fill="var(--accent)"
          />
          <Line text={moment.words} y={680} size={30} weight={500} />
        </>
      )}
      <Titles {...story} />
      <Line text={`${day}  ·  ${credit}`} y={972} size={16} fill="var(--muted)" />
    </svg>
  );
}
