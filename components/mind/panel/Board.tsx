import './board.css';
import './tray.css';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { TopBar } from '../../frame/TopBar';
import { Code } from '../../invite/Code';
import { useServices } from '../../services';
import { classes } from '../../ui/classes';
import { MODE_LABELS, seatOf } from '../../ui/words';
import { endedLevel, useReveal } from '../reveal';
import { Actions } from './Actions';
import { Announcer } from './Announcer';
import { Centre } from './Centre';
import { EndingActions } from './EndingActions';
import { GameMenu } from './GameMenu';
import { Hand } from './Hand';
import { KeyHint } from './KeyHint';
import { NumberLine } from './NumberLine';
import { Prompt } from './Prompt';
import type { BoardProps } from './props';
import { ScoreBar } from './ScoreBar';
import { Seats } from './Seats';

/** Rests the keyboard on what Space should do now: Ready, or the card. */
function focusLead(root: HTMLElement | null): void {
  if (!root || !document.hasFocus() || root.querySelector('dialog')) return;
  (root.querySelector<HTMLElement>('[data-lead]') ?? root).focus({ preventScroll: true });
}

export function Board(props: BoardProps): JSX.Element {
  const { table, game, me } = props;
  const { snapshot, settings } = useServices();
  const { code } = snapshot.value;
  const record = endedLevel(table, game);
  const reveal = useReveal(game, record);
  // While a pile is turned, nothing on screen may tell whether the game goes on.
  const turning = reveal?.done === false && table.phase !== 'waiting' ? reveal : null;
  const over = game.outcome !== null && !turning;
  const interlude = record !== undefined || table.phase === 'waiting';

  const root = useRef<HTMLDivElement>(null);
  useEffect(() => focusLead(root.current), [table.phase, over]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it only takes the focus back from a clicked button
    <div
      ref={root}
      class="board"
      tabIndex={-1}
      onClick={({ detail }) => detail > 0 && focusLead(root.current)}
    >
      <h1 class="sr-only">Tacit: {MODE_LABELS[game.rules.mode]}</h1>
      <div class="board-head">
        <TopBar table={table} menu={<GameMenu {...props} />}>
          {code && <Code code={code} />}
        </TopBar>
        <ScoreBar {...props} turning={turning} />
        {!over && !turning && <Seats table={table} me={me} />}
      </div>
      <div class="board-middle">
        <Centre {...props} record={record} turning={turning} />
        {settings.value.numberLine && !interlude && !game.outcome && <NumberLine {...props} />}
        {!over && !turning && table.phase !== 'waiting' && <Prompt {...props} />}
      </div>
      {over ? (
        <EndingActions {...props} />
      ) : (
        <div class={classes('tray', turning && 'hushed')}>
          <Hand {...props} />
          <Actions {...props} turning={turning} />
          {!turning && !seatOf(table.seats, me)?.watching && <KeyHint {...props} />}
        </div>
      )}
      <Announcer {...props} turning={turning} />
    </div>
  );
}
