import './board.css';
import './tray.css';
import type { JSX } from 'preact';
import type { GameView, MindTable } from '../../../engine/games/mind/view';
import { TopBar } from '../../frame/TopBar';
import { Code } from '../../invite/Code';
import { useServices } from '../../services';
import { classes } from '../../ui/classes';
import { useLeadFocus } from '../../ui/lead-focus';
import { useShownGame } from '../hooks';
import { MODE_LABELS } from '../words';
import { Actions } from './Actions';
import { Announcer } from './Announcer';
import { Centre } from './Centre';
import { EndingActions } from './EndingActions';
import { GameMenu } from './GameMenu';
import { Hand } from './Hand';
import { KeyHint } from './KeyHint';
import { NumberLine } from './NumberLine';
import { Prompt } from './Prompt';
import { ScoreBar } from './ScoreBar';
import { Seats } from './Seats';

const LEAVE_WARNINGS = {
  player: 'Your cards are set aside, at no cost to the team.',
  watcher: 'You stop watching this game.',
};

/** A dealt game in the panel. */
export function Board({ table, game }: { table: MindTable; game: GameView }): JSX.Element {
  const { snapshot, settings } = useServices();
  const { code, hand } = snapshot.value;
  const props = { ...useShownGame(table, game, snapshot.value), hand };
  const { me, record, reveal, controls } = props;
  const isOver = controls.main === 'next' || controls.main === 'stay';
  const isWaiting = table.phase === 'waiting';
  const root = useLeadFocus<HTMLDivElement>(`${table.phase} ${controls.main}`);
  const leaveWarning = isOver ? null : LEAVE_WARNINGS[controls.seat ? 'player' : 'watcher'];

  return (
    <div ref={root} class="board" tabIndex={-1}>
      <h1 class="sr-only">Tacit: {MODE_LABELS[game.rules.mode]}</h1>
      <div class="board-head">
        <TopBar table={table} leaveWarning={leaveWarning} menu={<GameMenu {...props} />}>
          {code && <Code code={code} />}
        </TopBar>
        <ScoreBar {...props} />
        {!isOver && !reveal && <Seats table={table} me={me} />}
      </div>
      <div class="board-middle">
        <Centre {...props} />
        {settings.value.numberLine && !record && !isWaiting && !game.outcome && (
          <NumberLine {...props} />
        )}
        {!isOver && !reveal && !isWaiting && <Prompt {...props} />}
      </div>
      {isOver ? (
        <EndingActions {...props} />
      ) : (
        <div class={classes('tray', reveal && 'revealing')}>
          <Hand {...props} />
          <Actions {...props} />
          {!reveal && controls.seat && <KeyHint {...props} />}
        </div>
      )}
      <Announcer {...props} />
    </div>
  );
}
