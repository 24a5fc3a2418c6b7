import './tray.css';
import type { JSX } from 'preact';
import { MODES } from '../../../engine/games/mind/rules/modes';
import { seatStyle } from '../../ui/Character';
import { classes } from '../../ui/classes';
import { Actions } from './Actions';
import { ApartFromCards } from './ApartFromCards';
import { Coach } from './Coach';
import { Hand } from './Hand';
import { KeyHint } from './KeyHint';
import { Prompt } from './Prompt';
import type { BoardProps } from './props';
import { isStageFull, Stage } from './Stage';

/** One player's end of the table: the news, their hand and their buttons. */
export function OwnEnd(props: BoardProps): JSX.Element {
  const { table, game, reveal, controls } = props;
  const isInPlay = controls.main === 'play';
  return (
    <div
      class={classes(
        'tray',
        isInPlay && 'in-play',
        isStageFull(props) && 'stage-full',
        MODES[game.rules.mode].piles.length === 1 && 'one-pile',
      )}
      style={seatStyle(controls.seat?.colour ?? 0)}
    >
      {isInPlay ? game.isPractice && <Coach {...props} /> : <Stage {...props} />}
      <Hand {...props} />
      {(table.holdup || (!reveal && table.phase !== 'waiting')) && <Prompt {...props} />}
      <ApartFromCards board={props}>
        <Actions {...props} />
        {controls.seat && <KeyHint {...props} />}
      </ApartFromCards>
    </div>
  );
}
