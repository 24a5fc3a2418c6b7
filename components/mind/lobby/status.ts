import { MIN_PLAYERS } from '../../../engine/games/mind/rules/modes';
import { rulesFor } from '../../../engine/games/mind/rules/options';
import type { MindTable } from '../../../engine/games/mind/view';
import { t } from '../../../messages';
import { playersOf } from '../../room/seats';
import { rulesWords } from '../../tracker/words';
import type { Words } from '../../ui/words';
import { MODE_LABELS } from '../words';

export function lobbyStatus(table: MindTable): Words {
  if (table.warmup) return { title: t.lobby.warmingUp(), detail: t.lobby.warmingUpDetail() };
  const rules = rulesFor(table.options, Math.max(MIN_PLAYERS, playersOf(table).length));
  return { title: t.lobby.inLobby({ mode: MODE_LABELS[rules.mode]() }), detail: rulesWords(rules) };
}
