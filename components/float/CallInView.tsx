import './call-in-view.css';
import { Columns2, PictureInPicture2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useServices } from '../services';
import { Button } from '../ui/Button';

/** How to see faces and cards at once, for a page that the call's tab would hide. */
export function CallInView(): JSX.Element | null {
  const { isTab, openFloat } = useServices();
  if (!isTab) return null;
  return (
    <div class="call-in-view">
      {openFloat ? (
        <>
          <p class="hint">Keep everyone’s faces in view while you play.</p>
          <Button size="small" icon={<PictureInPicture2 />} onClick={openFloat}>
            Float over the call
          </Button>
        </>
      ) : (
        <>
          <Columns2 />
          <p class="hint">
            To see faces and cards together, drag this tab out and put its window side by side with
            the call.
          </p>
        </>
      )}
    </div>
  );
}
