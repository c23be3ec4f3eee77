import type { Attachment } from 'svelte/attachments';

const STEP = 0.92;

/** Nobody can scroll a TV, so the element's one child shrinks until it fits. It runs again when `content` changes. */
export function shrinkToFit(content: unknown, least: number): Attachment<HTMLElement> {
  return (box) => {
    void content;
    const child = box.firstElementChild as HTMLElement;
    const fit = (): void => {
      child.style.zoom = '1';
      for (let zoom = STEP; zoom >= least && box.scrollHeight > box.clientHeight + 1; zoom *= STEP)
        child.style.zoom = String(zoom);
      const active = box.querySelector<HTMLElement>('[aria-current=true]');
      if (active) box.scrollTop = (active.offsetTop - active.offsetHeight) * active.currentCSSZoom;
    };
    // An observer reports once as it starts, when the layout is ready.
    const observer = new ResizeObserver(fit);
    observer.observe(box);
    // A picture has no size until it has loaded.
    box.addEventListener('load', fit, true);
    return () => (observer.disconnect(), box.removeEventListener('load', fit, true));
  };
}
