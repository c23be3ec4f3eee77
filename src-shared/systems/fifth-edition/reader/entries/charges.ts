/** Reads Charge, Pounce and their like into the attack that they name. */

import type { Activity } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import { Draft, notesOf } from '../sentences/draft';
import { readProse } from '../sentences/prose';
import { allOf, allProvided } from '../sentences/provisos';
import { Scanner } from '../sentences/scanner';
import type { Context, Entry } from './context';
import { readNames } from './steps';

const RUN =
  '(if|when) (you|it) moves (at least )?# feet (straight |in a straight line )?toward an? (target|creature) and hits (it|that target|that creature) with( an?)?';

/** Changes the attack in the roster, and gives the trait. Undefined if the entry is no charge, or cannot be joined to its attack. */
export function readCharge({ sentences, base, heading }: Entry, context: Context): Activity | undefined {
  const [first, ...others] = sentences;
  const scanner = new Scanner(first?.plain ?? '');
  const [feet] = scanner.take(RUN) ?? [];
  const names = feet && !base.uses ? readNames(scanner, context) : undefined;
  if (!first || !names || !scanner.take('(attack )?(on|in|during) the same turn')) return undefined;

  const draft = new Draft({ name: base.name, test: 'attack' });
  draft.hasTarget = true;
  draft.line = 'hit';
  readProse(draft, [{ ...first, plain: scanner.rest }, ...others]);
  const { hit = [], effect = [], thenSave, thenFailed, thenSaved } = draft.finished();
  const played = hit.filter(({ kind }) => kind !== 'note');
  const attacks = context.roster.abilities.filter(
    ({ name, test }) => names.includes(name) && test === 'attack',
  );
  if (
    attacks.length === 0 ||
    (played.length === 0 && !thenSave) ||
    (thenSave && attacks.some((each) => each.thenSave))
  )
    return undefined;

  const only = `if you charged ${feet} feet`;
  for (const attack of attacks) {
    const type = attack.hit?.find((part) => part.kind === 'damage')?.type;
    const typed = played.map((part) => (part.kind === 'damage' && type ? { type, ...part } : part));
    context.roster.replace(attack, {
      ...attack,
      hit: [...(attack.hit ?? []), ...allProvided(typed, only)],
      ...(thenSave && { thenSave: { ...thenSave, only: allOf(only, thenSave.only) }, thenFailed }),
      ...(thenSaved && { thenSaved }),
    });
  }
  const notes = [
    ...notesOf(heading.limits.join(' ')),
    ...[...hit, ...effect].filter(({ kind }) => kind === 'note'),
  ];
  return { ...base, passive: true, effect: [ownPart('included'), ...notes] };
}
