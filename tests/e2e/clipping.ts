import type { Page } from '@playwright/test';

/**
 * What is cut off or overlaps on the screen as it stands. What can be scrolled into view is not cut off, and neither is a
 * line that ends in an ellipsis after a readable stretch. Maps pan, so what lies on one is left out.
 */
export const layoutFaults = (page: Page) =>
  page.evaluate(() => {
    const SLACK = 2;
    const LEAST_READABLE = 64;
    const CONTROLS = 'button, input, select, textarea, [role=slider]';
    type Box = { left: number; top: number; right: number; bottom: number };
    const faults = new Set<string>();
    const root = [...document.querySelectorAll('[role=dialog], [role=menu]')].at(-1) ?? document.body;
    const named = (node: Node) =>
      `“${((node as Element).ariaLabel || node.textContent || node.nodeName).trim().replace(/\s+/g, ' ').slice(0, 40)}”`;
    const meet = (a: Box, b: Box): Box => ({
      left: Math.max(a.left, b.left),
      top: Math.max(a.top, b.top),
      right: Math.min(a.right, b.right),
      bottom: Math.min(a.bottom, b.bottom),
    });
    const hasArea = (box: Box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

    /** Only the window clips what is fixed. */
    const clipperOf = (element: Element) =>
      getComputedStyle(element).position === 'fixed' ? document.body : element.parentElement;

    /** The part of a box that is in view, once every ancestor has clipped it. */
    function inView(node: Node, whole: Box, parent: Element | null): Box {
      let box = whole;
      for (let at = parent; at && hasArea(box); at = clipperOf(at)) {
        const style = getComputedStyle(at);
        if (style.overflowX !== 'visible' || style.overflowY !== 'visible') {
          const edges =
            at === document.body ? new DOMRect(0, 0, innerWidth, innerHeight) : at.getBoundingClientRect();
          // Text for screen readers alone is kept in a box of one pixel.
          if (edges.width <= 1) return meet(box, edges);
          const scrolls = (overflow: string) => overflow === 'auto' || overflow === 'scroll';
          const isCutAcross = box.left < edges.left - SLACK || box.right > edges.right + SLACK;
          const isCutDown = box.top < edges.top - SLACK || box.bottom > edges.bottom + SLACK;
          const isShortened = style.textOverflow === 'ellipsis' && edges.width >= LEAST_READABLE;
          const scrollsAcross = scrolls(style.overflowX) && at.matches('[role=tablist], .scrolls-across');
          if (isCutAcross && !isShortened && !scrollsAcross) faults.add(`${named(node)} is cut at its side`);
          if (isCutDown && !scrolls(style.overflowY) && style.webkitLineClamp === 'none')
            faults.add(`${named(node)} is cut at its top or foot`);
          box = meet(box, edges);
        }
      }
      return box;
    }

    const counts = (element: Element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !element.closest('[data-origin], svg, option');
    const things: { node: Node; box: Box }[] = [];
    for (const control of root.querySelectorAll(CONTROLS))
      if (counts(control))
        things.push({
          node: control,
          box: inView(control, control.getBoundingClientRect(), control.parentElement),
        });
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const parent = text.parentElement!;
      if (!text.textContent!.trim() || !counts(parent) || parent.matches('textarea')) continue;
      const range = new Range();
      range.selectNode(text);
      // A line's box is taller than its letters, so only the middle of it counts.
      for (const { left, right, top, bottom, height } of range.getClientRects())
        things.push({
          node: text,
          box: inView(text, { left, right, top: top + height / 5, bottom: bottom - height / 5 }, parent),
        });
    }

    const shown = things.filter(({ box }) => hasArea(box));
    /** Some controls are made to share their room: a row that is one large button, a clear cover, a box with its key in it. */
    const liesOn = ({ node }: (typeof shown)[number], other: (typeof shown)[number]) =>
      node.parentElement!.contains(other.node) &&
      (node instanceof HTMLButtonElement
        ? node.parentElement!.matches('li') || !node.hasChildNodes()
        : node instanceof HTMLInputElement && other.node.parentElement!.matches('kbd'));
    for (const [place, a] of shown.entries())
      for (const b of shown.slice(place + 1))
        if (hasArea(meet(a.box, b.box)) && !a.node.contains(b.node) && !liesOn(a, b) && !liesOn(b, a))
          faults.add(`${named(a.node)} overlaps ${named(b.node)}`);
    return [...faults];
  });
