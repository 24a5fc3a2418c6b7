import '../../table/felt.css';
import './table-top.css';
import type { JSX } from 'preact';
import { MODES } from '../../../engine/games/mind/rules/modes';
import { isOnPile } from '../../../engine/games/mind/rules/moves';
import { t } from '../../../messages';
import { classes } from '../../ui/classes';
import { Piles } from '../pieces/Piles';
import { MomentPicture } from './MomentPicture';
import { levelOnShow } from './moment';
import type { BoardProps } from './props';
import { RevealPile } from './RevealCards';
import { Seats } from './Seats';
import { Start } from './Start';
import { placesAt } from './seating';

/** With more players than this, each is drawn smaller. */
const ROOMY = 5;

/** The felt, the players round it and the piles on it. It fills the box that it is given. */
export function TableTop(props: BoardProps): JSX.Element {
  const { table, game, me, reveal, moment } = props;
  const places = placesAt(table, me);
  const { moves } = levelOnShow(props) ?? game;
  const last = moves.findLast(isOnPile);
  const from = places.find(({ seat }) => seat.id === last?.seat);
  return (
    <section
      class={classes('table-top', places.length > ROOMY && 'crowded', !last && 'bare')}
      style={{ '--piles': MODES[game.rules.mode].piles.length }}
      data-moment={reveal ? 'reveal' : moment}
      aria-label={t.panel.table()}
    >
      <div class="felt" />
      <Seats {...props} places={places} />
      <div class="table-piles" style={{ '--x': from?.x ?? 0, '--y': from?.y ?? 0 }}>
        <Piles game={game} shown={reveal ? [] : moves} />
      </div>
      {reveal ? <RevealPile {...props} reveal={reveal} /> : <MomentPicture {...props} />}
      <Start table={table} />
    </section>
  );
}
