/**
 * Runs in the page, so it uses nothing outside itself. Gives a line for each text that is cut off,
 * sticks out of its box or the window, or is broken in the middle of a word.
 */
export function findClippedText(): string[] {
  const SLACK_PX = 1.5;
  const root = document.getElementById('overlay')?.shadowRoot ?? document;
  // As a screenshot does, so that nothing is measured on its way in.
  for (const animation of root.getAnimations())
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  const scope = [...root.querySelectorAll('dialog[open], .overlay')].at(-1) ?? document.body;
  const found = new Set<string>();
  const note = (fault, element, text) =>
    found.add(
      `${fault}: “${text.trim()}” in ${element.localName}.${[...element.classList].join('.')}`,
    );

  function rectsOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function checkBoxes(node) {
    const rects = rectsOf(node);
    const isBeside = (box) =>
      rects.some(({ left, right }) => left < box.left - SLACK_PX || right > box.right + SLACK_PX);
    // A line's box is taller than its letters.
    const isAboveOrBelow = (box) =>
      rects.some(
        ({ top, bottom, height }) => top + height / 4 < box.top || bottom - height / 4 > box.bottom,
      );
    let [scrolls, floats] = [false, false];
    for (let box = node.parentElement; box && box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display === 'contents' || style.display === 'inline') continue;
      const edges = box.getBoundingClientRect();
      scrolls ||= /auto|scroll/.test(style.overflowY);
      const isOut = isBeside(edges) || (!scrolls && isAboveOrBelow(edges));
      if (isOut && style.overflowX !== 'visible') return note('cut off', box, node.data);
      const isDrawn = box.matches('button, label') || style.backgroundColor !== 'rgba(0, 0, 0, 0)';
      if (isOut && isDrawn && !floats) return note('sticks out', box, node.data);
      floats ||= /absolute|fixed/.test(style.position);
    }
    if (isBeside({ left: 0, right: innerWidth }))
      note('off the window', node.parentElement, node.data);
  }

  function checkWords(node) {
    // Japanese may break between any two characters.
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Hangul}]{2,}/gu)) {
      // The hyphen drawn at a soft hyphen counts as part of the next letter, on the line before it.
      const from = node.data[index - 1] === '\u00ad' ? index + 1 : index;
      const rects = rectsOf(node, from, index + word.length);
      const isSplit = rects.length > 1 && rects.at(-1).top - rects[0].top > rects[0].height / 2;
      const isName = window.services.snapshot.value.table?.seats.some(({ name }) =>
        name.includes(word),
      );
      if (isSplit && !isName) note('broken word', node.parentElement, word);
    }
  }

  const isOnlySpoken = (element) =>
    !!element &&
    (getComputedStyle(element).clipPath === 'inset(50%)' || isOnlySpoken(element.parentElement));

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const shown = [];
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const holder = node.parentElement;
    // Players' names are shortened on purpose, and a card's number is a picture.
    const isSkipped = holder.closest('bdi, .clip, svg, style, script, option, textarea');
    const isVisible = holder.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (isSkipped || isOnlySpoken(holder) || !isVisible || !/\p{L}/u.test(node.data)) continue;
    checkBoxes(node);
    checkWords(node);
    shown.push(node);
  }

  // Text in a place of fixed size runs into its neighbours, with no box to stick out of.
  const isOnTop = (node, { x, y, width, height }) => {
    const top = root.elementFromPoint(x + width / 2, y + height / 2);
    return !!top && (top.contains(node) || node.parentElement.contains(top));
  };
  const lines = shown.flatMap((node) => rectsOf(node).map((rect) => ({ node, rect })));
  for (const [index, { node, rect: a }] of lines.entries()) {
    for (const { node: other, rect: b } of lines.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const isCrossed = other !== node && across > 3 && down > Math.min(a.height, b.height) / 2;
      if (isCrossed && isOnTop(node, a) && isOnTop(other, b))
        note(`runs into “${other.data.trim()}”`, node.parentElement, node.data);
    }
  }

  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  for (const field of scope.querySelectorAll('input[placeholder]:not([inputmode="url"])')) {
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(field, '::placeholder');
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room =
      field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (field.checkVisibility() && ruler.measureText(field.placeholder).width > room + SLACK_PX)
      note('cut off', field, field.placeholder);
  }
  return [...found];
}
