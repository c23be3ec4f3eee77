/** A game's named rests. Time slept counts as the longest of them that it reaches. */

import { compact } from 'es-toolkit';
import type { EntryOf } from '../../../model/definition';
import { readTime } from '../../../model/time';
import { makeRoll } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { heal } from '../../../rules/damage';
import { NO_RULE_FOR_REST, type Rests } from '../../../rules/system/rests';
import { attempt } from '../../../util/refusal';
import type { DefinedGame } from '../base/game';
import type { Combatant, Sheet } from '../base/sheet';
import { dyingOf } from './bleeding';

type Rest = EntryOf<'rests'> & { seconds: number };

/** The shortest comes first. A draft may hold a time that cannot be read. */
const timed = (rests: readonly EntryOf<'rests'>[]): Rest[] =>
  rests
    .flatMap((rest) => {
      const read = attempt(() => readTime(rest.time));
      return read.kind === 'value' ? { ...rest, seconds: read.value } : [];
    })
    .sort((a, b) => a.seconds - b.seconds);

const helpFor = ({ name, time, heals, countsAs }: Rest): string =>
  `${name}: ${compact([time, heals && `heals ${heals}`, countsAs === 'long rest' && 'a long rest']).join(', ')}.`;

function healSleeper(
  ctx: StepContext<Sheet>,
  { formulas }: DefinedGame,
  rest: Rest,
  sleeper: Combatant,
): void {
  const { id, name, hp, maxHp } = sleeper;
  if (hp >= maxHp) return;
  const { total, lines } = makeRoll(ctx, formulas.roll(rest.heals, sleeper), {
    purpose: 'named rest',
    subject: id,
    label: `${name}’s healing, ${rest.name}`,
  });
  heal(ctx, {
    target: id,
    amount: Math.max(0, total),
    lines,
    by: null,
    text: `${name} recovers, ${rest.name}`,
  });
}

export function restsOf(game: DefinedGame): Rests<Sheet> | undefined {
  const rests = timed(game.definition.rests);
  const dying = dyingOf(game);
  if (rests.length === 0) return dying && { help: NO_RULE_FOR_REST, dying };
  const reachedIn = (slept: number): Rest | undefined => rests.findLast(({ seconds }) => seconds <= slept);
  return {
    help: [...rests.map(helpFor), 'The time counts as the longest rest that it reaches.'].join(' '),
    usual: rests.map(({ name, time }) => ({ label: name, time })),
    countsAs: (_state, _sleeper, slept) => reachedIn(slept)?.countsAs,
    rest(ctx, sleepers, _seconds, { slept, isOver }) {
      const rest = isOver ? reachedIn(slept) : undefined;
      if (rest?.heals) for (const { id } of sleepers) healSleeper(ctx, game, rest, ctx.creature(id));
    },
    ...(dying && { dying }),
  };
}
