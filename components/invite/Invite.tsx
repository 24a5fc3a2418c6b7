import './invite.css';
import { QrCode as QrIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../messages';
import { sentences } from '../../messages/formats';
import { useServices } from '../services';
import { SheetButton } from '../ui/SheetButton';
import { type TableLink, useTableLink } from './link';
import { QrCode } from './QrCode';
import { SendLink } from './SendLink';

function InviteDetails({ link }: { link: TableLink }): JSX.Element {
  const hidden = useServices().settings.value.hideHand;
  const { url, isLocal } = link;
  return (
    <>
      {!isLocal && !hidden && <QrCode text={url} label={t.invite.qrCode()} />}
      <p class="muted">
        {sentences(
          isLocal ? t.invite.localLink() : t.invite.anyBrowser(),
          hidden && t.invite.linkHidden(),
        )}
      </p>
      {!hidden && (
        <input
          class="input"
          aria-label={t.invite.link()}
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <SendLink link={link} isMain />
    </>
  );
}

/** Opens the link in full, with its QR code. */
export function ShowLink({ link, isMain }: { link: TableLink; isMain?: boolean }): JSX.Element {
  return (
    <SheetButton
      title={t.invite.byLink()}
      kind={isMain ? 'primary' : 'plain'}
      size={isMain ? 'big' : 'small'}
      disabled={!link.isChecked}
      icon={<QrIcon />}
    >
      <InviteDetails link={link} />
    </SheetButton>
  );
}

/** For a game's menu. */
export function Invite(): JSX.Element | null {
  const link = useTableLink();
  return link && <ShowLink link={link} />;
}
