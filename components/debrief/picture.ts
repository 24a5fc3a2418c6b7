import { closestRace } from '../../engine/games/mind/debrief/races';
import { convergence, playerPaces } from '../../engine/games/mind/debrief/team';
import { totalsOf } from '../../engine/games/mind/rules/totals';
import type { GameView, MindSeat } from '../../engine/games/mind/view';
import { MODE_LABELS } from '../mind/words';
import type { Services } from '../services';
import { nameOf } from '../ui/words';
import { type Placed, textWidth, toPng } from './canvas';
import { type Drawing, INK, type Label, type Shape, type Size } from './drawing';
import { EVENTS, levelChart } from './level-chart';
import { convergenceChart, paceLane } from './team-charts';
import { convergenceWords, coverageWords, raceWords, tallyWords, verdictWords } from './words';

const WIDTH = 800;
const MARGIN = 32;
const GAP = 12;
const PADDING = 16;
const INNER = WIDTH - 2 * MARGIN;
const LANE_HEIGHT = 26;
/** Where a card's content starts, under its title. */
const CARD_HEAD = 42;

/** A full-width strip of the picture. Its parts are placed from its own top left corner. */
interface Band {
  height: number;
  parts: Placed[];
}

/** A line of text, made smaller if it would be wider than `room`. */
function words(text: string, x: number, y: number, style: Partial<Label>, room = INNER): Label {
  const label: Label = { text, x, y, align: 'start', fill: INK.text, size: 14, ...style };
  return { ...label, size: label.size * Math.min(1, room / textWidth(text, label)) };
}

function card(title: string, { width, height }: Size): Drawing {
  const [across, down] = [width - 28, height - 28];
  const corner = (x: number, y: number): string => `a14 14 0 0 1 ${x * 14} ${y * 14}`;
  const d = `M14 0h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
  return [
    { d, fill: INK.paper, stroke: INK.grid },
    words(title, PADDING, 23, { size: 15, bold: true }),
  ];
}

function heading(game: GameView, date: Date): Band {
  const { level, rules, outcome, assisted } = game;
  const title =
    outcome === 'won'
      ? `We won, through level ${level}`
      : `We reached level ${level} of ${rules.lastLevel}`;
  const day = date.toLocaleDateString('en-GB', { dateStyle: 'long' });
  const about = [MODE_LABELS[rules.mode], ...(assisted ? ['assisted'] : []), day].join(' · ');
  const figures = tallyWords(totalsOf(game)).flatMap(([amount, what], index) => {
    const x = INNER - 36 - 92 * (2 - index);
    return [
      words(`${amount}`, x, 22, { size: 30, bold: true, align: 'middle', fill: INK.accent }),
      words(what, x, 52, { size: 13, align: 'middle', fill: INK.muted }),
    ];
  });
  const drawing = [
    words(title, 0, 20, { size: 34, bold: true }),
    words(about, 0, 52, { size: 15, fill: INK.muted }),
    ...figures,
  ];
  const coverage = coverageWords(game);
  if (coverage) drawing.push(words(coverage, 0, 78, { size: 13, fill: INK.muted }));
  return { height: coverage ? 94 : 72, parts: [{ x: 0, y: 0, drawing }] };
}

function team(game: GameView, seats: readonly MindSeat[]): Band {
  const all = playerPaces(game.levels, game.rules);
  const found = convergence(game.levels, game.rules);
  const width = found ? (INNER - GAP) / 2 : INNER;
  const lanes = all.length * LANE_HEIGHT;
  const height = CARD_HEAD + Math.max(lanes, found ? 130 : 0) + PADDING;

  const parts = [{ x: 0, y: 0, drawing: card('Fast and slow', { width, height }) }];
  for (const [index, pace] of all.entries()) {
    const y = (CARD_HEAD + height - PADDING - lanes) / 2 + index * LANE_HEIGHT;
    const lane = { width: width - 220, height: LANE_HEIGHT };
    const middle = LANE_HEIGHT / 2;
    const drawing = [
      words(nameOf(seats, pace.seat), PADDING, middle, {}, 112),
      words(verdictWords(pace), width - PADDING, middle, { align: 'end', fill: INK.muted }),
    ];
    parts.push({ x: 0, y, drawing }, { x: 136, y, drawing: paceLane(pace, all, seats, lane) });
  }
  if (found) {
    const x = width + GAP;
    const plot = { width: width - 2 * PADDING, height: height - CARD_HEAD - PADDING };
    parts.push(
      { x, y: 0, drawing: card(convergenceWords(found).title, { width, height }) },
      { x: x + PADDING, y: CARD_HEAD, drawing: convergenceChart(found, seats, plot) },
    );
  }
  return { height, parts };
}

/** Up to three to a row, and the last row's charts share its whole width. */
function levels(game: GameView, seats: readonly MindSeat[]): Band[] {
  const perRow = game.levels.length === 4 ? 2 : 3;
  return Array.from({ length: Math.ceil(game.levels.length / perRow) }, (_, row) => {
    const records = game.levels.slice(row * perRow, (row + 1) * perRow);
    const size = { width: (INNER + GAP) / records.length - GAP, height: 176 };
    const plot = { width: size.width - PADDING - 8, height: size.height - CARD_HEAD };
    const parts = records.flatMap((record, column) => {
      const x = column * (size.width + GAP);
      return [
        { x, y: 0, drawing: card(`Level ${record.level}`, size) },
        { x: x + GAP, y: CARD_HEAD - 8, drawing: levelChart(record, game.rules, seats, plot) },
      ];
    });
    return { height: size.height, parts };
  });
}

function footing(game: GameView, seats: readonly MindSeat[]): Band {
  const race = closestRace(game.levels);
  const y = race ? 44 : 12;
  const quiet = { size: 12, fill: INK.muted };
  const drawing: Drawing = Object.values(EVENTS).flatMap(({ name, look }, index) => [
    { ...look, icon: { x: 6 + index * 76, y, size: 12 } },
    words(name, 17 + index * 76, y, quiet),
  ]);
  const credit = 'Tacit, an unofficial way to play The Mind by Wolfgang Warsch';
  drawing.push(words(credit, INNER, y, { ...quiet, align: 'end' }));
  if (race) {
    const text = `Closest call, on level ${race.level}: ${raceWords(race, seats, game.rules.mode)}`;
    drawing.push(words(text, 0, 12, { size: 15 }));
  }
  return { height: y, parts: [{ x: 0, y: 0, drawing }] };
}

/** Downloads the game's debrief as a PNG, in the colours of the page's theme. */
export async function savePicture(
  game: GameView,
  seats: readonly MindSeat[],
  download: Services['download'],
): Promise<void> {
  const date = new Date();
  const bands = [
    heading(game, date),
    team(game, seats),
    ...levels(game, seats),
    footing(game, seats),
  ];
  const sheet: Placed[] = [];
  let top = MARGIN;
  for (const { height, parts } of bands) {
    sheet.push(...parts.map((part) => ({ ...part, x: part.x + MARGIN, y: part.y + top })));
    top += height + GAP;
  }
  const size = { width: WIDTH, height: top - GAP + MARGIN };
  const page: Shape = { d: `M0 0H${size.width}V${size.height}H0z`, fill: INK.page };

  const png = await toPng([{ x: 0, y: 0, drawing: [page] }, ...sheet], size);
  // Swedish dates are written year first, and this is the local day where an ISO string's is UTC.
  const fileName = `tacit-${date.toLocaleDateString('sv')}-level-${game.level}.png`;
  download(fileName, png.type, await png.arrayBuffer());
}
