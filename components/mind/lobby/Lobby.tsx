import './lobby.css';
import { GraduationCap, Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../engine/games/mind/rules/modes';
import { type Options, rulesFor } from '../../../engine/games/mind/rules/options';
import type { MindTable } from '../../../engine/games/mind/view';
import { t } from '../../../messages';
import { AppMenu, HowToPlay } from '../../frame/AppMenu';
import { Frame } from '../../frame/Frame';
import { Invitation } from '../../invite/Invitation';
import { AddBot } from '../../room/AddBot';
import { LockSwitch } from '../../room/LockSwitch';
import { Roster } from '../../room/Roster';
import { playersOf } from '../../room/seats';
import { useIsHost, useServices } from '../../services';
import { Button } from '../../ui/Button';
import { nameOf } from '../../ui/words';
import { AddSecondPlayer } from '../second-player/AddSecondPlayer';
import { Warmup } from '../warmup/Warmup';
import { CharacterPicker } from './CharacterPicker';
import { GameOptions } from './GameOptions';
import { MoreOptions } from './MoreOptions';
import { RulesInForce } from './RulesInForce';

function Start({ table }: { table: MindTable }): JSX.Element {
  const { send } = useServices();
  const isHost = useIsHost(table);
  const alone = playersOf(table).length < MIN_PLAYERS;
  return (
    <div class="lobby-start">
      {isHost && alone && <p class="hint">{t.lobby.needsSecond()}</p>}
      {isHost ? (
        <Button kind="primary" size="big" disabled={alone} onClick={() => send({ type: 'start' })}>
          {t.lobby.start()}
        </Button>
      ) : (
        <p class="muted" role="status">
          {t.lobby.waitingForHost({ name: nameOf(table.seats, table.hostSeat) })}
        </p>
      )}
      <HowToPlay size="small" />
    </div>
  );
}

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
    <Frame table={table} leaveWarning={null}>
      <Invitation />
      <section class="stack lobby-part">
        <h2 class="eyebrow">{t.lobby.players({ count: players, most: MAX_PLAYERS, locked })}</h2>
        <Roster table={table} />
        {isHost && <AddBot full={players >= MAX_PLAYERS} />}
        <AddSecondPlayer />
      </section>
      <CharacterPicker table={table} />
      <section class="stack lobby-part">
        <h2 class="eyebrow">{t.lobby.game()}</h2>
        <GameOptions options={options} disabled={!isHost} onChange={change} />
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
      </section>
      <AppMenu inLobby={table.phase === 'lobby'} />
      {table.phase === 'lobby' && <Start table={table} />}
    </Frame>
  );
}
