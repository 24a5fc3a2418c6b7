import { type ComponentChild, Fragment, h, options, type VNode } from 'preact';
import { catalog } from '../../messages/catalog';

// A browser's translator replaces our text nodes with its own, so a change to ours no longer shows.
// On a translated page each text therefore gets an element, which is replaced when the text changes.

/** The element that translators themselves wrap text in. */
const WRAPPER = 'font';
const TEXT_ONLY = [WRAPPER, 'option', 'style', 'text', 'textarea', 'title', 'tspan'];

const isText = (child: unknown): child is string | number =>
  typeof child === 'string' || typeof child === 'number';

/** Joins neighbouring texts, so that a sentence is translated whole. Other children keep their places. */
function wrapTexts(children: ComponentChild[]): ComponentChild[] {
  let sentence = '';
  return children.map((child, index) => {
    if (Array.isArray(child)) return wrapTexts(child);
    if (!isText(child)) return child;
    sentence += child;
    if (isText(children[index + 1])) return null;
    const text = sentence;
    sentence = '';
    return text ? h(WRAPPER, { key: `${index} ${text}` }, text) : null;
  });
}

function wrapTextsOf({ type, props }: VNode): void {
  const isElement = typeof type === 'string' ? !TEXT_ONLY.includes(type) : type === Fragment;
  if (isElement && props.children !== undefined)
    props.children = wrapTexts(Array.isArray(props.children) ? props.children : [props.children]);
}

/** Calls `redraw` once, when the page is first translated. It must draw the page from nothing. */
export function followTranslation(redraw: () => void): void {
  const root = document.documentElement;
  const observer = new MutationObserver((changes) => {
    const isTranslated = changes.some(
      ({ type, target, addedNodes }) =>
        (type === 'attributes' && target === root && root.lang !== catalog.peek()?.language) ||
        [...addedNodes].some(({ nodeName }) => nodeName === WRAPPER.toUpperCase()),
    );
    if (!isTranslated) return;
    observer.disconnect();
    const { vnode: earlierHook } = options;
    options.vnode = (vnode) => {
      wrapTextsOf(vnode);
      earlierHook?.(vnode);
    };
    redraw();
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['lang'] });
}
