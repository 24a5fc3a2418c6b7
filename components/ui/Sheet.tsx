import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useServices } from '../services';
import { IconButton } from './Button';

interface SheetProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.focus();
  }, []);
  // Closing it natively hands the focus back to whatever opened it.
  const close = (): void => dialog.current?.close();
  const { interceptBack } = useServices();
  useLayoutEffect(() => interceptBack(close), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape is native
    <dialog
      ref={dialog}
      class="sheet"
      tabIndex={-1}
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton label="Close" icon={<X />} onClick={close} />
      </div>
      <div class="sheet-body stack">{children}</div>
    </dialog>
  );
}
