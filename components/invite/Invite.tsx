import { Check, Copy, QrCode as QrIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inviteLink, inviteReach } from '../../engine/connection/invite';
import { t } from '../../messages';
import { sentences } from '../../messages/formats';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { Sheet } from '../ui/Sheet';
import { QrCode } from './QrCode';
import { useServed } from './served';
import './invite.css';

function InviteDetails({ link, local }: { link: string; local: boolean }): JSX.Element {
  const { settings, copyText } = useServices();
  const hidden = settings.value.hideHand;
  const [copied, setCopied] = useState(false);
  return (
    <>
      {!local && !hidden && <QrCode text={link} label={t.invite.qrCode()} />}
      <p class="muted">
        {sentences(
          local ? t.invite.localLink() : t.invite.anyBrowser(),
          hidden && t.invite.linkHidden(),
        )}
      </p>
      {!hidden && (
        <input
          class="input"
          aria-label={t.invite.link()}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {copyText && (
        <Button
          kind="primary"
          icon={copied ? <Check /> : <Copy />}
          onClick={() => copyText(link).then(() => setCopied(true))}
        >
          {copied ? t.invite.copied() : t.invite.copyLink()}
        </Button>
      )}
    </>
  );
}

interface InviteProps {
  code: string;
  /** The table's broker, where that isn't this client's own. */
  broker: string | null;
}

/** Offers a link and a QR code, but only where they would lead to the table. */
export function Invite({ code, broker }: InviteProps): JSX.Element | null {
  const { pageUrl, brokerUrl } = useServices().network.value;
  const [open, setOpen] = useState(false);
  const reach = pageUrl ? inviteReach(pageUrl, broker ?? brokerUrl) : 'nobody';
  const served = useServed(reach === 'nobody' ? null : pageUrl);
  if (!pageUrl || !served) return null;
  return (
    <>
      <Button size="small" icon={<QrIcon />} onClick={() => setOpen(true)}>
        {t.invite.byLink()}
      </Button>
      {open && (
        <Sheet title={t.invite.byLink()} onClose={() => setOpen(false)}>
          <InviteDetails
            link={inviteLink(pageUrl, code, broker ?? brokerUrl)}
            local={reach === 'here'}
          />
        </Sheet>
      )}
    </>
  );
}
