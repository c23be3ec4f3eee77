import type { Scenery } from '#shared/grid/battlefield';
import { centreOf, squareAt } from '#shared/grid/geometry';
import { normalized } from '#shared/util/text';
import { colour, drawAt, drawText, fill, fillAndOutline, lines, noise, stroke, type Piece } from './pen';

const ring = (radius: number, x: number = 0, y: number = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const rectangle = (w: number, h: number): string => `M${-w / 2} ${-h / 2}h${w}v${h}h${-w}z`;

/** A piece of furniture seen from above: its coloured parts from the bottom up, and then lines drawn on top. */
interface Plan {
  parts: [outline: string, token: string][];
  marks?: string;
  /** The largest random rotation, in radians. */
  askew?: number;
}

const PLANS: Record<string, Plan> = {
  pillar: {
    parts: [
      [rectangle(0.76, 0.76), 'floor'],
      [ring(0.32), 'stone'],
    ],
    marks: 'M-.19 0a.19 .19 0 0 1 .19 -.19',
  },
  statue: {
    parts: [
      [ring(0.4), 'token-text'],
      ['M0 -.33L.08 -.1L.31 -.1L.12 .04L.19 .27L0 .13L-.19 .27L-.12 .04L-.31 -.1L-.08 -.1z', 'stone'],
    ],
  },
  tree: {
    parts: [
      [
        'M0 -.36Q.3 -.6 .31 -.18Q.66 0 .31 .18Q.3 .6 0 .36Q-.3 .6 -.31 .18Q-.66 0 -.31 -.18Q-.3 -.6 0 -.36z',
        'reach',
      ],
    ],
    marks: 'M0 0L.16 -.14M0 0L.1 .2M0 0L-.2 -.03',
    askew: 3,
  },
  boulder: {
    parts: [['M-.36 -.12L-.14 -.37L.2 -.33L.39 -.03L.27 .3L-.06 .38L-.33 .21z', 'stone']],
    marks: 'M-.14 -.37L-.04 -.08L.39 -.03M-.04 -.08L-.18 .2',
    askew: 3,
  },
  crate: {
    parts: [[rectangle(0.66, 0.66), 'wood']],
    marks: `${rectangle(0.48, 0.48)}M-.24 -.24L.24 .24M.24 -.24L-.24 .24`,
    askew: 0.25,
  },
  barrel: { parts: [[ring(0.33), 'wood']], marks: `${ring(0.24)}M-.08 -.22V.22M.08 -.22V.22`, askew: 3 },
  table: { parts: [[rectangle(0.92, 0.66), 'wood']], marks: 'M-.46 -.11H.46M-.46 .11H.46' },
  brazier: {
    parts: [
      [ring(0.31), 'wall-halo'],
      ['M0 -.22Q.06 -.08 .15 0A.15 .15 0 1 1 -.14 -.03Q-.06 -.02 0 -.22z', 'accent-fill'],
    ],
  },
  chest: {
    parts: [
      [rectangle(0.72, 0.5), 'wood'],
      ['M-.07 .14h.14v.16h-.14z', 'accent-fill'],
    ],
    marks: 'M-.21 -.25V.25M.21 -.25V.25M-.36 .06H.36',
  },
  bed: {
    parts: [
      [rectangle(0.6, 0.9), 'token-text'],
      ['M-.3 -.14h.6v.59h-.6z', 'wood'],
    ],
    marks: 'M-.18 -.37h.36v.15h-.36z',
  },
  altar: {
    parts: [
      [rectangle(0.88, 0.56), 'token-text'],
      [rectangle(0.26, 0.64), 'danger'],
    ],
    marks: ring(0.04, -0.29) + ring(0.04, 0.29),
  },
  bookshelf: {
    parts: [[rectangle(0.92, 0.42), 'wood']],
    marks: 'M-.46 -.11H.46M-.33 -.11V.14M-.21 -.11V.1M-.09 -.11V.14M.03 -.11L.1 .13M.22 -.11V.1M.34 -.11V.14',
  },
  sarcophagus: {
    parts: [['M-.16 -.46H.16L.29 -.2L.18 .46H-.18L-.29 -.2z', 'token-text']],
    marks: `${ring(0.08, 0, -0.24)}M0 -.08V.3M-.11 .03H.11`,
  },
  well: {
    parts: [
      [ring(0.42), 'stone'],
      [ring(0.26), 'water'],
    ],
    marks: 'M0 -.42V-.26M0 .42V.26M-.42 0H-.26M.42 0H.26',
  },
  urn: {
    parts: [
      [ring(0.27), 'wood'],
      [ring(0.12), 'wall-halo'],
    ],
    marks: 'M-.26 -.08h-.1v.16h.1M.26 -.08h.1v.16h-.1',
    askew: 3,
  },
  cage: {
    parts: [[rectangle(0.76, 0.76), 'floor']],
    marks: 'M-.23 -.38V.38M-.08 -.38V.38M.08 -.38V.38M.23 -.38V.38M-.38 0H.38',
  },
  rack: {
    parts: [[rectangle(0.88, 0.2), 'wood']],
    marks: [-0.27, 0, 0.27].map((x) => `M${x} .38V-.38l-.07 .16h.14l-.07 -.16`).join(''),
  },
  anvil: {
    parts: [['M-.42 0L-.12 -.17H.36V.17H-.12z', 'stone']],
    marks: `M-.12 -.17V.17${ring(0.04, 0.24)}`,
  },
  mushroom: {
    parts: [
      [ring(0.2, 0.2, 0.2), 'danger'],
      [ring(0.29, -0.1, -0.1), 'token-text'],
    ],
    marks: ring(0.05, -0.2, -0.17) + ring(0.04, 0.02, -0.15) + ring(0.04, -0.12, 0.03),
    askew: 3,
  },
  throne: {
    parts: [
      [rectangle(0.66, 0.66), 'accent-fill'],
      ['M-.2 -.16h.4v.49h-.4z', 'danger'],
    ],
  },
};

const SYNONYMS: Record<string, string> = {
  column: 'pillar',
  stalagmite: 'boulder',
  rock: 'boulder',
  coffin: 'sarcophagus',
  tomb: 'sarcophagus',
  bookcase: 'bookshelf',
  shelf: 'bookshelf',
  fountain: 'well',
  cauldron: 'well',
  bench: 'table',
  bunk: 'bed',
};

const SHAPES = new Map(
  Object.entries(PLANS).map(([name, { parts, marks, askew = 0 }]) => [
    name,
    {
      parts: parts.map(([outline, token]) => [new Path2D(outline), token] as const),
      marks: new Path2D(marks),
      askew,
    },
  ]),
);
for (const [name, like] of Object.entries(SYNONYMS)) {
  const shape = SHAPES.get(like);
  if (shape) SHAPES.set(name, shape);
}
const UNKNOWN = { tall: new Path2D(ring(0.36)), low: new Path2D(rectangle(0.68, 0.68)) };

/** Draws the shape that matches any word of the scenery's name, or else a plain shape with its initial. */
export function drawScenery({ pen, detailed }: Piece, { at, name, tall, hp, maxHp }: Scenery): void {
  const shape = normalized(name)
    .split(' ')
    .map((word) => SHAPES.get(word))
    .findLast(Boolean);
  const middle = centreOf(squareAt(at));
  const parts = shape?.parts ?? [[UNKNOWN[tall ? 'tall' : 'low'], tall ? 'stone' : 'wood'] as const];
  const angle = (shape?.askew ?? 0) * (noise(at.x, at.y, 50) * 2 - 1);
  const [base] = parts;
  if (detailed && base) {
    const cast = tall ? 0.09 : 0.05;
    drawAt(pen, { x: middle.x + cast, y: middle.y + cast }, angle, () =>
      fill(pen, base[0], colour('wall', 0.28)),
    );
  }
  drawAt(pen, middle, angle, () => {
    for (const [outline, token] of parts) fillAndOutline(pen, outline, colour(token), 0.045);
    if (!detailed) return;
    if (shape) stroke(pen, shape.marks, colour('wall', 0.75), 0.03);
    else drawText(pen, [...name][0] ?? '', { x: 0, y: 0 }, 0.42, colour('token-text'));
  });
  const left = at.x + 0.12;
  const top = at.y + 0.94;
  if (hp < maxHp) stroke(pen, lines([[left, top, left + (0.76 * hp) / maxHp, top]]), colour('danger'), 0.08);
}
