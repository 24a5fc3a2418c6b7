/** Safari reports the key that ends a composition after the end, with only this code to show it. */
const IME_KEY_CODE = 229;

/** Whether a key is for the input method, where Enter accepts a word and Escape drops it. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === IME_KEY_CODE;
