import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages';
import { Button } from '../ui/Button';

interface ConfirmProps {
  warning: string;
  action: string;
  onConfirm(): void;
  onCancel(): void;
}

/** It takes the focus from the button that it replaces. */
export function Confirm({ warning, action, onConfirm, onCancel }: ConfirmProps): JSX.Element {
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <fieldset ref={box} class="kept-confirm" tabIndex={-1}>
      <legend>{warning}</legend>
      <Button size="small" kind="danger" onClick={onConfirm}>
        {action}
      </Button>
      <Button size="small" onClick={onCancel}>
        {t.common.cancel()}
      </Button>
    </fieldset>
  );
}
