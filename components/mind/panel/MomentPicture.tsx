import './moments.css';
import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_PLAYERS } from '../../../engine/room/limits';
import { seatStyle } from '../../ui/Character';
import { Rosette, Sticker } from '../pieces/Stickers';
import { BrokenLife, Token } from '../pieces/Tokens';
import { isFamily } from '../table';
import type { BoardProps } from './props';

const SPARKS = 14;

function Sparks(): JSX.Element {
  return (
    <>
      {Array.from({ length: SPARKS }, (_, index) => (
        <i
          key={index}
          class="spark"
          style={{ ...seatStyle(index % MAX_PLAYERS), '--angle': `${(360 * index) / SPARKS}deg` }}
        />
      ))}
    </>
  );
}

function picture({ table, record, moment }: BoardProps): JSX.Element | null {
  if (moment === 'mistake') return <BrokenLife />;
  if (moment === 'star') return <Token kind="star" />;
  if (moment === 'reward') return record?.reward ? <Token kind={record.reward} /> : null;
  if (moment !== 'cleared' || !record) return null;
  return isFamily(table) ? <Sticker level={record.level} /> : <Rosette picture={Check} />;
}

/** What a moment puts in the middle of the table. The words under the table say the same. */
export function MomentPicture(props: BoardProps): JSX.Element | null {
  const { moment } = props;
  const shown = picture(props);
  if (!shown) return null;
  return (
    <div key={moment} class="moment-picture" data-moment={moment} aria-hidden="true">
      {moment !== 'mistake' && <Sparks />}
      {shown}
    </div>
  );
}
