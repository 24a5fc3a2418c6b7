import { GraduationCap, Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../engine/games/mind/rules/modes';
import { type Options, rulesFor } from '../../../engine/games/mind/rules/options';
import type { MindTable } from '../../../engine/games/mind/view';
import { t } from '../../../messages';
import { Frame } from '../../frame/Frame';
import { LobbyShell } from '../../lobby/LobbyShell';
import { LockSwitch } from '../../room/LockSwitch';
import { playersOf } from '../../room/seats';
import { useIsHost, useServices } from '../../services';
import { Button } from '../../ui/Button';
import { AddSecondPlayer } from '../second-player/AddSecondPlayer';
import { Warmup } from '../warmup/Warmup';
import { MODE_LABELS } from '../words';
import { GameOptions } from './GameOptions';
import { MoreOptions } from './MoreOptions';
import { RulesInForce } from './RulesInForce';

export function Lobby({ table }: { table: MindTable }): JSX.Element {
  const { send } = useServices();
  const isHost = useIsHost(table);
  const { options, locked } = table;
  const players = playersOf(table).length;
  const change = (patch: Partial<Options>): void =>
    send({ type: 'setOptions', options: { ...options, ...patch } });

  if (table.warmup && table.phase !== 'waiting') {
    return (
      <Frame table={table} leaveWarning={null}>
        <Warmup />
      </Frame>
    );
  }
  return (
    <LobbyShell
      table={table}
      fewest={MIN_PLAYERS}
      most={MAX_PLAYERS}
      startHint={players < MIN_PLAYERS ? t.lobby.needsSecond() : null}
      variant={t.lobby.chosenMode({ mode: MODE_LABELS[options.mode](), preset: options.preset })}
      addPlayer={<AddSecondPlayer />}
    >
      {isHost && <GameOptions options={options} onChange={change} />}
      <RulesInForce rules={rulesFor(options, players)} options={options} players={players} />
      {isHost && (
        <MoreOptions options={options} players={players} onChange={change}>
          <LockSwitch locked={locked} />
        </MoreOptions>
      )}
      {isHost && players >= MIN_PLAYERS && (
        <>
          <Button icon={<GraduationCap />} onClick={() => send({ type: 'practise' })}>
            {t.lobby.practise()}
          </Button>
          <Button icon={<Sparkles />} onClick={() => send({ type: 'warmup', on: true })}>
            {t.lobby.warmUp()}
          </Button>
        </>
      )}
    </LobbyShell>
  );
}
