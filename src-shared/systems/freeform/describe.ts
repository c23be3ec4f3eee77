/** A creature's stat block in a defined game. */

import { upperFirst } from 'es-toolkit';
import { formulaText } from '../../dice/notation';
import { shownForm } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { EntryOf } from '../../model/definition';
import { plannedFormula } from '../../rules/breakdown';
import { reachIn } from '../../rules/space';
import { healthWords, ownHealthTerms } from '../../rules/health-words';
import type { GlanceFigure, SheetSection } from '../../rules/system/presentation';
import type { PlannedRoll } from '../../rules/system/rolls';
import type { Test } from '../../rules/system/tests';
import { attempt } from '../../util/refusal';
import { formatNumber, signed } from '../../util/text';
import type { DefinedGame } from './base/game';
import { labelOf, rolledIn, statCalled } from './base/names';
import type { Combatant } from './base/sheet';
import { kindOf, valueOn } from './base/stats';
import { dealsDamage } from './rolls/harm';
import { attackTestOf, checkTestOf, saveTestOf, skillCalled } from './rolls/tests';
import { roundOf } from './round';
import { movementOf } from './world/distances';

type Figure = SheetSection['figures'][number];
type Shown = EntryOf<'stats' | 'figures'>;

const MOST_AT_A_GLANCE = 4;

const rollText = (roll: PlannedRoll): string => formulaText(plannedFormula(roll));

const testText = ({ roll, isUnder, against }: Test): string =>
  isUnder ? `${rollText(roll)} ≤ ${formatNumber(against.value)}` : rollText(roll);

/** A roll can be refused, as one of too many dice is, and the stat block must show all the same. */
function figure(label: string, value: () => string, why?: string): Figure {
  const found = attempt(value);
  return found.kind === 'value'
    ? { label, value: found.value, ...(why && { why }) }
    : { label, value: '?', why: found.reason };
}

function valueText({ formulas }: DefinedGame, creature: Combatant, entry: Shown): string {
  if ('kind' in entry && entry.kind !== 'number') {
    const value = valueOn(creature.sheet, entry);
    return value === '' ? 'none' : shownForm({ key: entry.name, label: '', ...kindOf(entry) }, value);
  }
  const worth = formulas.worth(entry.name, creature);
  return typeof worth === 'number' ? formatNumber(worth) : formulaText(worth);
}

function figureOf(game: DefinedGame, creature: Combatant, entry: Shown): Figure {
  const why = ['formula' in entry && entry.formula, entry.help].filter(Boolean).join('. ');
  const shown = figure(labelOf(entry), () => valueText(game, creature, entry), why);
  const roller = {
    subject: creature,
    skill: skillCalled(game, entry.name, creature),
    bonuses: [],
    difficulty: game.terms.usualDifficulty,
  };
  const dice =
    rolledIn(game.definition).includes(entry) && attempt(() => rollText(checkTestOf(game, roller).roll));
  const check: RawFields = { with: entry.name };
  return dice && dice.kind === 'value' ? { ...shown, roll: { dice: dice.value, check } } : shown;
}

const isProse = (entry: Shown): boolean =>
  'kind' in entry && (entry.kind === 'text' || entry.kind === 'list');

const shownIn = ({ definition: { stats, figures } }: DefinedGame, place: Shown['shown']): Shown[] =>
  [...stats, ...figures].filter((entry) => entry.shown === place && !isProse(entry));

function attackFigures(game: DefinedGame, creature: Combatant): Figure[] {
  const { definition, formulas } = game;
  const { attack, harm } = definition;
  const damage = (): string => {
    if (!dealsDamage(game, creature.sheet)) return 'by hand';
    return (
      rollText(formulas.roll(harm.damage, creature)) +
      (formulas.names(harm.damage, 'margin') ? ', and by margin' : '')
    );
  };
  const toHit = (): string => {
    const test = attackTestOf(
      game,
      { subject: creature, bonuses: [] },
      { ...creature, sheet: {}, effects: [] },
    );
    if (attack.opposed === 'totals') return `${rollText(test.roll)} against ${attack.defenceName}`;
    // A number that depends on the target is not known until there is one.
    const own =
      test.isUnder && formulas.namesTarget(attack.against)
        ? `${rollText(test.roll)} ≤ ${attack.against}`
        : testText(test);
    return attack.opposed === 'no' ? own : `${own}, then ${attack.defenceName}`;
  };
  return [
    ...(attack.goal === 'always'
      ? []
      : [figure('Attack', toHit, [attack.roll, attack.skill].filter(Boolean).join(', with '))]),
    figure('Damage', damage, harm.damage),
  ];
}

function rollFigures(game: DefinedGame, creature: Combatant): Figure[] {
  const { definition, formulas, terms } = game;
  const reach = formulas.number(definition.distances.reach, creature);
  const save = (): string =>
    testText(saveTestOf(game, { subject: creature, bonuses: [], difficulty: terms.usualDifficulty }));
  return [
    ...(definition.round.order === 'free'
      ? []
      : [figure('Initiative', () => rollText(roundOf(game).initiative(creature, {})))]),
    ...(terms.saves.length === 0 ? [figure('Save', save)] : []),
    ...(reach > 1 ? [{ label: 'Range', value: reachIn(movementOf(game), reach) }] : []),
  ];
}

export function describe(game: DefinedGame, creature: Combatant): SheetSection[] {
  const figuresIn = (place: Shown['shown']): Figure[] =>
    shownIn(game, place).map((entry) => figureOf(game, creature, entry));
  const scores = figuresIn('scores');
  const words = game.definition.stats.filter(
    (stat) => isProse(stat) && stat.shown !== 'form' && valueOn(creature.sheet, stat) !== '',
  );
  const { label } = healthWords({ health: ownHealthTerms(game.definition.health) });
  const temporary = { label: `Temporary ${label}`, value: String(creature.tempHp) };
  const sections: SheetSection[] = [
    { title: 'Defence', vital: true, figures: [...figuresIn('defences'), temporary] },
    { title: 'Attack', attack: true, figures: attackFigures(game, creature) },
    { title: 'Scores', scores: true, figures: scores },
    { title: 'Rolls', scores: scores.length === 0, figures: rollFigures(game, creature) },
    { title: 'More', figures: figuresIn('sheet') },
    { title: 'Traits', prose: true, figures: words.map((stat) => figureOf(game, creature, stat)) },
  ];
  return sections.filter(({ figures }) => figures.length > 0);
}

/** The defences come first, and then the save or as many scores as fit. */
export function glance(game: DefinedGame, creature: Combatant): GlanceFigure[] {
  const { definition, terms } = game;
  const column = (entry: Shown, value: string = figureOf(game, creature, entry).value): GlanceFigure => ({
    head: upperFirst(entry.name.length > 6 ? entry.name.slice(0, 3) : entry.name),
    help: [labelOf(entry), entry.help].filter(Boolean).join(': '),
    value,
  });
  const save = terms.saves.length === 0 ? statCalled(definition, definition.save.skill) : undefined;
  const saving = save && valueOn(creature.sheet, save);
  return [
    ...shownIn(game, 'defences').map((entry) => column(entry)),
    ...(save ? [column(save, typeof saving === 'number' ? signed(saving) : saving || '+0')] : []),
    ...shownIn(game, 'scores').map((entry) => column(entry)),
  ].slice(0, MOST_AT_A_GLANCE);
}
