import { CircleAlert, Info, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../messages';
import { IconButton } from './Button';

interface NoticeProps {
  /** An error, which screen readers announce. */
  alert?: boolean;
  icon?: ComponentChildren;
  onDismiss?: () => void;
  children: ComponentChildren;
}

export function Notice({ alert, icon, onDismiss, children }: NoticeProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // In a short panel, an error may appear below the fold.
  useEffect(() => {
    if (alert) box.current?.scrollIntoView({ block: 'nearest' });
  }, [alert]);
  return (
    <div ref={box} class="notice" role={alert ? 'alert' : undefined}>
      {icon ?? (alert ? <CircleAlert /> : <Info />)}
      <div>{children}</div>
      {onDismiss && (
        <IconButton label={t.common.dismiss()} size="small" icon={<X />} onClick={onDismiss} />
      )}
    </div>
  );
}
