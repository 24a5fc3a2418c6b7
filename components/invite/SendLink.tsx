import { Check, Link, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useCopy } from './copy';
import type { TableLink } from './link';

/** One tap: a phone's share sheet, or else the clipboard. Plain http has neither. */
export function SendLink({
  link,
  isMain,
}: {
  link: TableLink;
  isMain: boolean;
}): JSX.Element | null {
  const { copyText, shareLink } = useServices();
  const [outcome, copy] = useCopy();
  const { url, isChecked } = link;
  if (!copyText && !shareLink) return null;
  const isCopied = outcome === 'copied';
  return (
    <>
      <Button
        kind={isMain ? 'primary' : 'plain'}
        size={isMain ? 'big' : undefined}
        disabled={!isChecked}
        icon={isCopied ? <Check /> : shareLink ? <Share2 /> : <Link />}
        onClick={() => (shareLink ? shareLink(url).catch(() => copy(url)) : copy(url))}
      >
        {isCopied ? t.invite.linkCopied() : shareLink ? t.invite.shareLink() : t.invite.copyLink()}
      </Button>
      <p class="sr-only" role="status">
        {isCopied && t.invite.linkCopied()}
      </p>
      {outcome === 'refused' && <Notice alert>{t.invite.linkRefused()}</Notice>}
    </>
  );
}
