import type { JSX } from 'preact';
import { BOX_PLAYERS, MIN_PLAYERS } from '../../engine/games/mind/rules/modes';
import { type Options, rulesFor } from '../../engine/games/mind/rules/options';
import { openingScore } from '../../engine/games/mind/rules/score';
import { MAX_TRACKED_PLAYERS } from '../../engine/games/tracker/constants';
import type { TrackerAction, TrackerView } from '../../engine/games/tracker/schemas';
import { t } from '../../messages';
import { GameOptions } from '../mind/lobby/GameOptions';
import { MoreOptions } from '../mind/lobby/MoreOptions';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { LevelTrack } from './LevelTrack';
import { rulesWords } from './words';

const tableSizes = () =>
  Array.from({ length: MAX_TRACKED_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => {
    const value = MIN_PLAYERS + index;
    return { value, label: t.common.players({ count: value }), shown: value };
  });

interface SetupProps {
  tracker: TrackerView;
  onAction(action: TrackerAction): void;
}

export function TrackerSetup({ tracker: { players, options }, onAction }: SetupProps): JSX.Element {
  const rules = rulesFor(options, players);
  const onChange = (patch: Partial<Options>): void =>
    onAction({ type: 'setOptions', options: patch });
  return (
    <>
      <Choice
        label={t.tracker.howMany()}
        options={tableSizes()}
        value={players}
        onChange={(size) => onAction({ type: 'setPlayers', players: size })}
      />
      <GameOptions options={options} onChange={onChange} />
      <LevelTrack score={openingScore(rules)} />
      <div class="hint tracker-rules" role="status">
        {rulesWords(rules)}
        {players > BOX_PLAYERS && <div>{t.tracker.houseRule({ count: BOX_PLAYERS })}</div>}
      </div>
      <MoreOptions options={options} players={players} onChange={onChange} />
      <Button kind="primary" onClick={() => onAction({ type: 'start' })}>
        {t.lobby.start()}
      </Button>
    </>
  );
}
