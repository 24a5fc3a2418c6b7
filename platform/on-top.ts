declare const documentPictureInPicture: {
  requestWindow(size: { width: number; height: number }): Promise<Window>;
};

/** Whether this document can open a window that stays above all others. */
export const canOpenOnTop = (): boolean => 'documentPictureInPicture' in window && window === top;

/**
 * Opens that window, which needs a click's gesture, and frames this same page in it. The copy has
 * its own clock, keys and animation frames, where nodes drawn from here would have to borrow those
 * of a hidden window. It finds `lent` on its `frameElement`.
 */
export async function openOnTop(
  size: { width: number; height: number },
  lent: object = {},
): Promise<Window> {
  const view = await documentPictureInPicture.requestWindow(size);
  const frame = Object.assign(view.document.createElement('iframe'), lent);
  frame.src = location.href;
  frame.title = document.title;
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  view.document.body.append(frame);
  const focus = (): void => frame.contentWindow?.focus();
  frame.addEventListener('load', focus);
  view.addEventListener('focus', focus);
  return view;
}
