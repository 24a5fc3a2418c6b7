import './shared-screen.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { inviteLink, inviteReach } from '../../engine/connection/invite';
import type { Table } from '../../engine/room/view';
import { t } from '../../messages';
import { QrCode } from '../invite/QrCode';
import { useServed } from '../invite/served';
import { useServices } from '../services';

/** How to join, for those who see a watcher's screen in the call. It shows on a desktop only. */
export function JoinCard({ table }: { table: Table }): JSX.Element | null {
  const { snapshot, network, settings } = useServices();
  const { code, broker } = snapshot.value;
  const { pageUrl, brokerUrl } = network.value;
  const isReachable = pageUrl && inviteReach(pageUrl, broker ?? brokerUrl) === 'others';
  const isServed = useServed(isReachable ? pageUrl : null);
  const link = isServed && pageUrl && code && inviteLink(pageUrl, code, broker ?? brokerUrl);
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
