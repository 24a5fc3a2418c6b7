import { Check, Copy, QrCode as QrIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inviteLink, inviteReach } from '../../engine/connection/invite';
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
      {!local && !hidden && <QrCode text={link} label="QR code of the invite link" />}
      <p class="muted">
        {local
          ? 'The page is served on this computer only, so the link works in another tab or browser here.'
          : 'It opens the game in any browser, on a phone too, with nothing to install.'}
        {hidden && ' The link is hidden along with your hand.'}
      </p>
      {!hidden && (
        <input
          class="input"
          aria-label="Invite link"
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
          {copied ? 'Copied' : 'Copy link'}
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
        Invite by link
      </Button>
      {open && (
        <Sheet title="Invite by link" onClose={() => setOpen(false)}>
          <InviteDetails
            link={inviteLink(pageUrl, code, broker ?? brokerUrl)}
            local={reach === 'here'}
          />
        </Sheet>
      )}
    </>
  );
}
