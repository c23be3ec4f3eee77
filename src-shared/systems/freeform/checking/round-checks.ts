/** What is wrong with the phases and the kinds of action of a definition. */

import type { Definition, EntryOf } from '../../../model/definition';
import { refuse } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import { FREE_KIND, USUAL_KIND } from '../base/costs';
import type { Checks } from './checks';

type Phase = EntryOf<'phases'>;

const WHOM: Record<Phase['who'], string> = {
  everyone: 'Everyone',
  party: 'The party',
  foes: 'The other side',
};

const earlierOfItsKind = (phase: Phase, { phases }: Definition): Phase[] =>
  phases.slice(0, phases.indexOf(phase)).filter(({ kind }) => kind === phase.kind);

function checkOneTurn(phase: Phase, definition: Definition): void {
  if (phase.kind !== 'turns') return;
  const other = earlierOfItsKind(phase, definition).find(
    ({ who }) => who === phase.who || who === 'everyone' || phase.who === 'everyone',
  );
  if (other)
    refuse(
      `${WHOM[other.who]} has a turn in “${other.name}” already, and a creature has one turn a round. Make one of the two a pause, in which anyone may act.`,
    );
  if (phase.who !== 'everyone' && definition.round.order === 'alternating')
    refuse(
      'The sides cannot take turns about in a phase that is for one side. Choose another order of turns.',
    );
}

export const ROUND_CHECKS: Checks = {
  phases: {
    kind(phase, definition) {
      const [other] = phase.kind === 'upkeep' ? earlierOfItsKind(phase, definition) : [];
      if (other) refuse(`The fallen bleed once a round, and do so in “${other.name}” already.`);
    },
    who: checkOneTurn,
  },
  costs: {
    name({ name }) {
      if (normalized(name) === USUAL_KIND)
        refuse('That is the usual kind, which costs what an attack does. Choose another name.');
    },
    points({ name, points }) {
      if (normalized(name) === FREE_KIND && points > 0) refuse('A free action costs 0.');
    },
  },
};
