let pen: OffscreenCanvasRenderingContext2D | null = null;

/** The width of a text in the body's font, in pixels, found without laying the page out. */
export function textWidth(text: string, size: number, weight: number = 400): number {
  pen ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!pen) return text.length * size;
  pen.font = `${weight} ${size}px "Inter Variable", sans-serif`;
  // Figures are all as wide as a zero on the page, which a canvas cannot be told.
  return Math.ceil(pen.measureText(text.replace(/\d/g, '0')).width);
}
