/** Reads formulas from text, and remembers the latest, since a forecast reads the same few in every turn. */
import { uniqBy } from 'es-toolkit';
import { allOfTree, readTree, type Name, type Tree } from './syntax';
import type { Formula } from './terms';
import { workOutPlain } from './working-out';

const MOST_REMEMBERED = 1000;

/** The same text may give the same object again, so a caller must not change it. */
function remembered<Read>(read: (text: string) => Read): (text: string) => Read {
  const known = new Map<string, Read>();
  return (text) => {
    let found = known.get(text);
    if (!found) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(text, (found = read(text)));
    }
    return found;
  };
}

export const parseFormula = remembered((text): Formula => workOutPlain(readTree(text, false)));

/** A formula that may name stats, such as "2d6+might". It has no value until its names have. */
export interface NamedFormula {
  tree: Tree;
  /** Each of its names once. */
  names: readonly Name[];
}

export const nameText = ({ word, ofTarget, entry }: Name): string => {
  const whole = ofTarget ? `target.${word}` : word;
  return entry === undefined ? whole : `has(${whole}, ${entry})`;
};

export const parseNamed = remembered((text): NamedFormula => {
  const tree = readTree(text, true);
  const names = allOfTree(tree).flatMap((each) => (each.kind === 'name' ? each.name : []));
  return { tree, names: uniqBy(names, nameText) };
});
