import type { JSX } from 'preact';
import { Paper } from '../guide/props';
import { CharacterArt } from '../ui/Character';
import { seatOf } from '../ui/words';
import type { Story } from './story';

// The finale's picture, which the screen and the poster both draw.

export const SCENE = { width: 320, height: 182 };
const MIDDLE = SCENE.width / 2;
const FELT = { cx: MIDDLE, cy: 122, rx: 156, ry: 52 };
/** More would be too small to read, so a longer moment shows its last ones. */
const MOST_CARDS = 7;

/** More stand in two rows, every other one behind. */
const MOST_IN_A_ROW = 8;

/** Along the far edge of the felt. */
function Team({ players, outcome }: Story): JSX.Element {
  const step = Math.min(92, 272 / players.length);
  const rows = Math.ceil(players.length / MOST_IN_A_ROW);
  const size = rows > 1 ? 31 : Math.min(80, step * (outcome === 'won' ? 0.94 : 1.05));
  return (
    <>
      {players.map(({ id, colour }, index) => {
        const offset = (index - (players.length - 1) / 2) * step;
        const edge = FELT.cy - FELT.ry * Math.sqrt(1 - (offset / FELT.rx) ** 2);
        const lift = 0.3 + 0.95 * (index % rows);
        const place = `translate(${MIDDLE + offset} ${edge - lift * size}) rotate(${offset / 16})`;
        return (
          <g key={id} transform={`${place} scale(${size / 24}) translate(-12 -12)`}>
            <g class="finale-player" style={{ '--index': index }}>
              <CharacterArt colour={colour} mood={outcome === 'won' ? 'cheering' : 'calm'} />
            </g>
          </g>
        );
      })}
    </>
  );
}

function MomentCards({ players, moment }: Story): JSX.Element {
  const cards = moment?.cards.slice(-MOST_CARDS) ?? [];
  const width = Math.min(48, 262 / cards.length - 7);
  return (
    <>
      {cards.map(({ card, arrow, seat }, index) => {
        const offset = index - (cards.length - 1) / 2;
        const [x, y] = [MIDDLE + offset * (width + 7), 124 + offset ** 2];
        const owner = seatOf(players, seat);
        return (
          <g key={card} class="finale-card" style={{ '--index': index }}>
            <g transform={`translate(${x} ${y}) rotate(${3 * offset})`}>
              <Paper card={card} x={0} y={0} width={width} arrow={arrow} />
              {owner && (
                <g transform={`translate(-11 ${0.7 * width - 11}) scale(.92)`}>
                  <CharacterArt colour={owner.colour} />
                </g>
              )}
            </g>
          </g>
        );
      })}
    </>
  );
}

/** The team round the table, with its best moment on the felt. It is `SCENE` large. */
export function TeamScene(story: Story): JSX.Element {
  return (
    <>
      <ellipse {...FELT} cy={FELT.cy + 7} style={{ fill: 'var(--felt-rim)' }} />
      <ellipse
        {...FELT}
        stroke-width="3"
        style={{ fill: 'var(--felt-lit)', stroke: 'var(--felt-rim)' }}
      />
      <Team {...story} />
      {story.moment ? (
        <MomentCards {...story} />
      ) : (
        <Paper card={null} x={MIDDLE} y={124} width={44} tilt={-5} />
      )}
    </>
  );
}
