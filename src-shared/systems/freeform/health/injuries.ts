/** The table that is rolled on as harm brings a creature to 0. */

import { upperFirst } from 'es-toolkit';
import { isHero } from '../../../model/creature';
import type { EntryOf } from '../../../model/definition';
import { makeRoll, totalLine } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { setHp, setLife } from '../../../rules/health';
import type { Harm } from '../../../rules/system/damage';
import type { RuleTable } from '../../../rules/system/presentation';
import { formatNumber, normalized } from '../../../util/text';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { giveCondition } from './conditions';
import { sharesOf } from './harm';
import { lifeAt } from './life';

type Row = EntryOf<'injuries'>;

const TITLE = 'The table at 0';

/** A creature that the blow has killed outright does not roll. */
export function rollInjury(ctx: StepContext<Sheet>, game: DefinedGame, harm: Harm<Sheet>): void {
  const { health, injuries } = game.definition;
  const { before } = harm;
  const creature = ctx.creature(before.id);
  const { id, name } = creature;
  const last = injuries.at(-1);
  if (!last || before.hp <= 0 || creature.hp > 0 || before.life === 'dead') return;
  if ((health.tableFor === 'heroes' && !isHero(creature)) || lifeAt(game, creature) === 'dead') return;
  const excess = sharesOf(ctx, harm).health - before.hp;
  const { total, lines } = makeRoll(ctx, game.formulas.roll(health.tableRoll, creature, { excess }), {
    purpose: 'injury',
    subject: id,
    label: `${name}’s roll on the table at 0`,
  });
  const row = injuries.find(({ upTo }) => total <= upTo) ?? last;
  if (ctx.isWorded)
    ctx.tell({
      text: `${name}: ${row.text}`,
      aside: `${formatNumber(total)} on the table at 0${row.result === 'up' ? ', and stays up with 1 left' : ''}`,
      tone: 'harm',
      about: [id],
      breakdown: [[...lines, totalLine(TITLE, total)]],
    });
  if (row.result === 'up') setHp(ctx, creature, 1, null);
  else setLife(ctx, id, row.result);
  if (row.condition !== '') giveCondition(ctx, id, row.condition);
}

function totalsOf(rows: readonly Row[], place: number): string {
  const from = (rows[place - 1]?.upTo ?? -Infinity) + 1;
  const to = rows[place + 1] ? (rows[place]?.upTo ?? from) : Infinity;
  if (from === -Infinity) return to === Infinity ? 'Any' : `${formatNumber(to)} or less`;
  if (to === Infinity) return `${formatNumber(from)} or more`;
  return from === to ? formatNumber(to) : `${formatNumber(from)} to ${formatNumber(to)}`;
}

const outcomeOf = ({ result, condition }: Row): string =>
  upperFirst(result === 'up' ? 'up, with 1 left' : result) + (condition && `, and ${normalized(condition)}`);

export function injuryTablesOf({ definition: { health, injuries }, formulas }: DefinedGame): RuleTable[] {
  const { tableRoll, tableFor } = health;
  if (tableRoll === '' || injuries.length === 0) return [];
  const excess = formulas.names(tableRoll, 'excess') ? ' The excess is the harm that was left over.' : '';
  return [
    {
      title: TITLE,
      note: `${tableFor === 'heroes' ? 'A hero' : 'Anyone'} whom harm brings to 0 rolls ${tableRoll}.${excess}`,
      head: ['Total', 'What happens', 'It is then'],
      rows: injuries.map((row, place) => [totalsOf(injuries, place), row.text, outcomeOf(row)]),
    },
  ];
}
