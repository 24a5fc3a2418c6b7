import { Check, ChevronDown, ChevronUp, Hand, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Intent } from '../../../engine/client/snapshot';
import type { Pile } from '../../../engine/games/mind/rules/cards';
import { MODES } from '../../../engine/games/mind/rules/modes';
import { canPlayOnBlind } from '../../../engine/games/mind/rules/score';
import type { GameView, MindSeat, MindTable } from '../../../engine/games/mind/view';
import { shortcutWords } from '../../../engine/shortcuts';
import { Button, type ButtonProps } from '../../ui/Button';
import { READY_GUARD_MS, useLasted, usePress } from '../../ui/press';
import { isRunning } from '../panel/props';
import { arrowFor } from '../pieces/Piles';
import { Token } from '../pieces/Tokens';
import type { CompactServices, Controls } from './controls';

const ARROWS = { up: <ChevronUp />, down: <ChevronDown /> };

interface PressButtonProps extends ButtonProps {
  enabled?: boolean;
  onPress(stamp: number): void;
}

function PressButton({ enabled, onPress, ...rest }: PressButtonProps): JSX.Element {
  return <Button {...rest} {...usePress(onPress, enabled)} />;
}

interface ButtonsProps {
  table: MindTable;
  game: GameView;
  seat: MindSeat;
  controls: Controls;
  remote: CompactServices;
  /** A face-down pile is being turned, and Forgive or Play again would give the result away. */
  turning: boolean;
}

const sending =
  ({ send, ownTime }: CompactServices, intent: Intent) =>
  (stamp: number): void =>
    send(intent, ownTime(stamp));

/** Ready, Play or the pick of a discard. None shows a number, nor which piles the hand is on. */
function MainButtons({ table, game, seat, controls, remote }: ButtonsProps): JSX.Element[] {
  const { run } = table;
  const { mode } = game.rules;
  const keys = (pile: Pile): string =>
    shortcutWords(
      remote.shortcuts[pile === 'up' ? 'shortcut' : 'shortcutDown'],
      remote.shortcuts.keyLabels,
    );
  // A late tap on Play mustn't pick the discard.
  const canChoose = useLasted(seat.choosing ? run : null, READY_GUARD_MS);

  if (!seat.choosing && !isRunning(table)) {
    return [
      <PressButton
        key="up"
        kind="primary"
        icon={seat.ready && <Check />}
        aria-pressed={seat.ready}
        enabled={controls.canReady}
        onPress={sending(remote, { type: 'ready', run, ready: !seat.ready })}
      >
        Ready{' '}
        {!seat.ready && (
          <span class="compact-keys" aria-hidden="true">
            {keys('up')}
          </span>
        )}
      </PressButton>,
    ];
  }
  return MODES[mode].piles.map((pile) => {
    const arrow = arrowFor(mode, pile);
    const verb = seat.choosing ? 'Discard' : 'Play';
    return (
      <PressButton
        key={pile}
        kind="primary"
        data-guard={seat.choosing ? undefined : 'never'}
        class={arrow && `compact-${arrow}`}
        icon={arrow && ARROWS[arrow]}
        aria-label={arrow && `${verb} ${arrow}`}
        title={seat.choosing ? undefined : keys(pile)}
        enabled={seat.choosing ? canChoose : controls.canPlay}
        onPress={
          seat.choosing
            ? sending(remote, { type: 'discard', run, pile })
            : (stamp) => controls.play(pile, remote.ownTime(stamp))
        }
      >
        {verb}{' '}
        {!arrow && (
          <span class="compact-keys" aria-hidden="true">
            {keys(pile)}
          </span>
        )}
      </PressButton>
    );
  });
}

function Forgive({ table: { run }, seat, remote }: ButtonsProps): JSX.Element {
  return (
    <PressButton
      size="small"
      icon={<Token kind="life" />}
      aria-pressed={seat.forgive}
      onPress={sending(remote, { type: 'forgive', run, agree: !seat.forgive })}
    >
      Forgive
    </PressButton>
  );
}

function EndButtons(props: ButtonsProps): JSX.Element {
  const { table, game, remote } = props;
  const { run } = table;
  const settled = useLasted(run, READY_GUARD_MS);
  const blind = canPlayOnBlind(game);
  return (
    <>
      <div class="tracker-row compact-main">
        {blind && (
          <PressButton
            kind="primary"
            enabled={settled}
            onPress={sending(remote, { type: 'playOnBlind', run })}
          >
            Play on blind
          </PressButton>
        )}
        <PressButton
          kind={blind ? 'plain' : 'primary'}
          enabled={settled}
          onPress={sending(remote, { type: 'playAgain', run })}
        >
          Play again
        </PressButton>
      </div>
      {game.canForgive && <Forgive {...props} />}
    </>
  );
}

export function Buttons(props: ButtonsProps): JSX.Element {
  const { table, game, seat, remote } = props;
  if (game.outcome && !props.turning) return <EndButtons {...props} />;
  const { run, phase } = table;
  const asked = !seat.star && table.seats.some(({ star }) => star);
  return (
    <>
      <div class="tracker-row compact-main">
        <MainButtons {...props} />
      </div>
      <div class="tracker-row compact-side">
        {game.canForgive && phase === 'focus' && !props.turning ? (
          <Forgive {...props} />
        ) : (
          <PressButton
            size="small"
            icon={<Hand />}
            data-guard="never"
            enabled={isRunning(table)}
            onPress={sending(remote, { type: 'stop', run })}
          >
            Stop
          </PressButton>
        )}
        <PressButton
          size="small"
          class={asked ? 'compact-star compact-asked' : 'compact-star'}
          icon={<Token kind="star" />}
          aria-label="Throw a star"
          aria-pressed={seat.star}
          enabled={game.stars > 0 && phase !== 'waiting' && !table.settling && !props.turning}
          onPress={sending(remote, { type: 'star', run, vote: seat.star ? 'lower' : 'raise' })}
        >
          {asked ? 'Throw' : 'Throw a star'}
        </PressButton>
        {asked && (
          <PressButton
            size="small"
            class="icon-only"
            icon={<X />}
            aria-label="Decline the star"
            title="Decline the star"
            onPress={sending(remote, { type: 'star', run, vote: 'decline' })}
          />
        )}
      </div>
    </>
  );
}
