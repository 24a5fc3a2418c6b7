import type { JSX } from 'preact';
import { isOnPile, type LevelRecord, movesOn } from '../../../engine/games/mind/rules/moves';
import { LevelDebrief } from '../../debrief/LevelDebrief';
import { useKnowsSecret } from '../../debrief/Secret';
import { CardFace } from '../../ui/CardFace';
import { arrowFor } from '../pieces/Piles';
import { Token } from '../pieces/Tokens';
import { recapWords } from '../words';
import { MoveCards } from './MoveCards';
import { PauseReason } from './PauseReason';
import type { BoardProps } from './props';

type RecapProps = BoardProps & { record: LevelRecord };

export function TurnedPiles({ table, game, record }: RecapProps): JSX.Element {
  return (
    <>
      {record.faceDown.map((pile) => (
        <MoveCards
          key={pile}
          class="dense"
          label="The pile, turned over"
          moves={movesOn(record.moves, pile)}
          seats={table.seats}
          mode={game.rules.mode}
        />
      ))}
    </>
  );
}

/** The level just ended, while the next waits for Ready. */
export function Recap(props: RecapProps): JSX.Element {
  const { table, game, record } = props;
  const last = record.moves.findLast(isOnPile);
  // Until the chart may be seen, the cards alone tell the level's story.
  const cardsOnly = !useKnowsSecret() && record.faceDown.length === 0;
  return (
    <div class="recap">
      <div class="recap-head">
        {last && (
          <CardFace
            class="pile-top"
            card={last.card}
            arrow={arrowFor(game.rules.mode, last.pile)}
            small
          />
        )}
        <div>
          <h2 class="recap-title">Level {record.level} complete</h2>
          {recapWords(record, game).map((line) => (
            <p key={line} class="hint">
              {line}
            </p>
          ))}
        </div>
        {record.reward && <Token kind={record.reward} />}
      </div>
      <PauseReason {...props} />
      <TurnedPiles {...props} />
      {cardsOnly && (
        <MoveCards
          class="dense recap-cards"
          label="In order of play"
          moves={record.moves}
          seats={table.seats}
          mode={game.rules.mode}
        />
      )}
      <LevelDebrief record={record} seats={table.seats} />
    </div>
  );
}
