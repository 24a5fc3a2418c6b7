import { toChildArray } from 'preact';

/** What a message with markup reads as. */
export const textOf = (children) =>
  toChildArray(children)
    .map((child) => (typeof child === 'object' ? textOf(child.props.children) : child))
    .join('');
