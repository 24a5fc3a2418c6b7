import './shared-screen.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Table } from '../../engine/room/view';
import { t } from '../../messages';
import { useTableLink } from '../invite/link';
import { QrCode } from '../invite/QrCode';
import { useServices } from '../services';

/** How to join, for those who see a watcher's screen in the call. It shows on a desktop only. */
export function JoinCard({ table }: { table: Table }): JSX.Element | null {
  const { snapshot, settings } = useServices();
  const { code } = snapshot.value;
  const known = useTableLink();
  const link = known?.isChecked && !known.isLocal && known.url;
  const label = t.invite.qrCode();
  const picture = useMemo(() => link && <QrCode text={link} label={label} />, [link, label]);
  if (!code || table.locked || settings.value.hideHand) return null;
  return (
    <section class="join-card" aria-label={t.crowd.joining()}>
      {picture}
      <p class="muted">{link ? t.crowd.scanToJoin() : t.crowd.joinWithCode()}</p>
      <p class="code" translate={false}>
        {code}
      </p>
    </section>
  );
}
