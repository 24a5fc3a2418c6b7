import { GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import { handSizeFor, MOST_PLAYERS, VARIANTS } from '../../../engine/games/the-game/rules/options';
import { PRACTICE_PLAYERS } from '../../../engine/games/the-game/rules/practice';
import type { TheGameTable } from '../../../engine/games/the-game/view';
import { t } from '../../../messages';
import { LobbyShell } from '../../lobby/LobbyShell';
import { More } from '../../lobby/More';
import { LockSwitch } from '../../room/LockSwitch';
import { playersOf } from '../../room/seats';
import { useIsHost, useServices } from '../../services';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Rules, VARIANT_NAMES } from './Rules';

export function Lobby({ table }: { table: TheGameTable }): JSX.Element {
  const { send, snapshot } = useServices();
  const isHost = useIsHost(table);
  const { shared } = snapshot.value;
  const { variant } = table.options;
  const players = playersOf(table).length;
  return (
    <LobbyShell
      table={table}
      fewest={1}
      most={MOST_PLAYERS}
      variant={VARIANT_NAMES[variant]()}
      startHint={players === 1 && shared ? t.theGame.soloHint() : null}
    >
      {isHost && (
        <Choice
          label={t.theGame.difficulty()}
          hideLabel
          options={VARIANTS.map((value) => ({ value, label: VARIANT_NAMES[value]() }))}
          value={variant}
          onChange={(chosen) => send({ type: 'setOptions', options: { variant: chosen } })}
        />
      )}
      <Rules variant={variant} handSize={handSizeFor(variant, Math.max(1, players))} />
      {isHost && shared && (
        <More>
          <LockSwitch locked={table.locked} />
        </More>
      )}
      {isHost && players > 0 && players <= PRACTICE_PLAYERS && (
        <Button icon={<GraduationCap />} onClick={() => send({ type: 'practise' })}>
          {t.theGame.practise()}
        </Button>
      )}
    </LobbyShell>
  );
}
