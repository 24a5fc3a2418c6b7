import type { JSX } from 'preact';
import { MAX_PLAYERS } from '../../../engine/games/mind/rules/modes';
import type { Options } from '../../../engine/games/mind/rules/options';
import { AddBot } from '../../room/AddBot';
import { nextToPlay, playersOf } from '../../room/seats';
import { useServices } from '../../services';
import { TableMenu } from '../../table/TableMenu';
import { FocusOptions } from '../lobby/MoreOptions';
import { RulesInForce } from '../lobby/RulesInForce';
import { MODE_LABELS } from '../words';
import type { BoardProps } from './props';

function HostOptions({ table }: BoardProps): JSX.Element {
  const { send } = useServices();
  const change = (patch: Partial<Options>): void =>
    send({ type: 'setOptions', options: { ...table.options, ...patch } });
  return (
    <>
      <AddBot full={playersOf(table).length + nextToPlay(table).length >= MAX_PLAYERS} />
      <FocusOptions options={table.options} onChange={change} />
    </>
  );
}

export function GameMenu(props: BoardProps): JSX.Element {
  const { table, game } = props;
  const players = playersOf(table).length;
  return (
    <TableMenu
      table={table}
      isOver={!!game.outcome}
      title={MODE_LABELS[game.rules.mode]()}
      rules={<RulesInForce rules={game.rules} options={table.options} players={players} />}
      hostOptions={<HostOptions {...props} />}
    />
  );
}
