import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card, Pile } from '../../engine/games/mind/rules/cards';
import { pileSize } from '../../engine/games/mind/rules/ranks';
import { faceUpPiles } from '../../engine/games/tracker/game';
import type { TrackedGame, TrackerAction } from '../../engine/games/tracker/schemas';
import { readTypedCard } from '../../engine/games/tracker/typed-card';
import { arrowFor } from '../mind/pieces/Piles';
import { Button, IconButton } from '../ui/Button';
import { lowerAndTop } from './words';

export interface GameProps {
  game: TrackedGame;
  act(action: TrackerAction): void;
}

interface BoxProps extends GameProps {
  pile: Pile;
  onFault(fault: string): void;
}

/** Not a form: a call page could submit one with `requestSubmit`, and the event would be trusted. */
function CardBox({ game: { score }, act, pile, onFault }: BoxProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const arrow = arrowFor(score.rules.mode, pile);
  const label = arrow ? { up: 'Rising card', down: 'Falling card' }[arrow] : 'Card just played';
  function enter(): void {
    const highest = pileSize(score.rules);
    const reading = readTypedCard(typed, pile, highest);
    if ('card' in reading) {
      act({ type: 'card', card: reading.card });
      setTyped('');
    } else if (reading.fault === 'notInDeck') onFault(`The cards go from 1 to ${highest}.`);
    else if (reading.fault === 'notOneNumber') onFault('Type one card’s number, such as 17.');
  }
  return (
    <div class="tracker-box">
      <input
        class="input"
        type="text"
        inputMode="numeric"
        autocomplete="off"
        enterkeyhint="send"
        aria-label={label}
        placeholder={arrow ? label.replace(' card', '') : label}
        value={typed}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          onFault('');
        }}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && enter()}
      />
      <IconButton
        size="small"
        label={arrow ? `Put on the ${arrow} pile` : 'Put on the pile'}
        icon={<Check />}
        onClick={enter}
      />
    </div>
  );
}

function LowerOffer({ game, act, card }: GameProps & { card: Card }): JSX.Element {
  const { lower, top } = lowerAndTop(game.notes, card);
  return (
    <div class="tracker-offer">
      <Button kind="danger" size="small" onClick={() => act({ type: 'loseLife' })}>
        Record the mistake
      </Button>
      <Button size="small" onClick={() => act({ type: 'dismissLower' })}>
        {lower} is a typo
      </Button>
      <Button size="small" onClick={() => act({ type: 'replaceTop' })}>
        {top} is a typo
      </Button>
    </div>
  );
}

/** The pile is optional: these boxes take the card just played. */
export function CardEntry(props: GameProps): JSX.Element {
  const [fault, setFault] = useState('');
  const { score, notes } = props.game;
  const piles = faceUpPiles(score);
  return (
    <>
      {piles.length > 0 && (
        <div class="tracker-row">
          {piles.map((pile) => (
            <CardBox key={pile} {...props} pile={pile} onFault={setFault} />
          ))}
        </div>
      )}
      {fault && (
        <p class="tracker-fault" role="alert">
          {fault}
        </p>
      )}
      {notes.lower !== null && <LowerOffer {...props} card={notes.lower} />}
    </>
  );
}
