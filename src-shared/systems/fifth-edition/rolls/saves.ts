/** Saves: what they are made against, and what that gives or takes away. */

import { isPlaced } from '../../../grid/areas';
import { toggle } from '../../../forms/specs';
import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { succeeds } from '../../../model/outcome';
import type { PlayState } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import { bonusesOf, isModified, modifiersOf } from '../../../rules/modifiers';
import { spend, usesLeft } from '../../../rules/resources';
import type { Bonus } from '../../../rules/system/rolls';
import type { SaveCause, Test, TestResult } from '../../../rules/system/tests';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';
import { OWNERS } from '../creature/owners';
import { DODGING, has, helplessness } from '../creature/statuses';
import { traitOf } from '../creature/traits';
import { saveBonus } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { ABILITY_NAMES, type Score } from '../words/scores';
import { settingsOf } from '../words/settings';
import { COVER, coverOf } from './cover';
import { advantage, D20, disadvantage, explain, explainWith, weariness } from './edges';

export const SAVE_OPTIONS = [
  toggle('Against magic', { key: 'magical', aliases: ['magic', 'spell'] }),
  { ...COVER, blank: 'none', rare: true },
];

/** The conditions and the types of damage that hang on an activity's save. */
const threatsOf = onceFor(({ hit = [], zone = [] }: Activity): string[] =>
  [...hit, ...zone].flatMap((part) => {
    if (part.self) return [];
    if (part.kind === 'condition') return [part.name, ...(part.implies ?? [])];
    return part.kind === 'damage' ? (part.type ?? []) : [];
  }),
);

function figuresAgainst({ use, effects = [], options = {}, tags = [], isHurt }: SaveCause): string[] {
  const threats = [
    ...(use ? threatsOf(use.activity) : []),
    ...effects.flatMap(({ name, implies = [], ongoingType }) => [name, ...implies, ongoingType ?? '']),
    String(options.condition ?? ''),
    String(options.type ?? ''),
  ].map(normalized);
  if (threats.includes('poisoned')) threats.push('poison');
  if (tags.includes('magical') || options.magical) threats.push('magic');
  return [
    ...threats.map((threat) => `saves against ${threat}`),
    ...(tags.includes('concentration') ? ['concentration saves'] : []),
    ...(isHurt ? ['saves when hurt'] : []),
  ];
}

/** An area that is placed spreads from its middle. What acts on a creature where it stands, as a zone does, meets no cover. */
function coverAgainst(
  state: PlayState<Sheet>,
  creature: Creature<Sheet>,
  { use, options }: SaveCause,
): Bonus | undefined {
  if (!use?.actor || use.isIncidental) return coverOf(state, undefined, creature, options?.cover, []);
  const { activity, actor, aimedAt, targets } = use;
  const isFromAfar = activity.area && isPlaced(activity.area);
  const origin = settingsOf(activity).ignoresCover
    ? undefined
    : isFromAfar
      ? { at: aimedAt[0] ?? null }
      : actor;
  return coverOf(state, origin, creature, use.options.cover, [actor, ...targets]);
}

const FAILS: Test['judge'] = () => 'failure';

/** `given` are the bonuses of the DM and of modifiers to all saves, which the kernel has found. */
export function saveOn(
  state: PlayState<Sheet>,
  creature: Creature<Sheet>,
  against: string,
  dc: number,
  given: Bonus[],
  cause: SaveCause,
): Test {
  const score = against as Score;
  const modifiers = weariness(state.house, creature, 'save');
  if (isModified(OWNERS, creature))
    modifiers.push(...modifiersOf(OWNERS, creature, `${score} saves`, ...figuresAgainst(cause)));
  if (score === 'dex' && has(creature, 'restrained')) modifiers.push(disadvantage('restrained'));
  if (score === 'dex' && has(creature, DODGING)) modifiers.push(advantage(DODGING));
  const cover = score === 'dex' && coverAgainst(state, creature, cause);
  const helpless = (score === 'str' || score === 'dex') && helplessness(creature);
  const own = { label: ABILITY_NAMES[score], value: saveBonus(creature.sheet, score) };
  return {
    kind: 'save',
    roll: { dice: D20, bonuses: [own, ...bonusesOf(modifiers), ...(cover ? [cover] : []), ...given] },
    against: { label: 'DC', value: dc },
    modifiers,
    judge: helpless ? FAILS : undefined,
    explain: helpless ? explainWith(`Fails whatever it rolls, being ${helpless}`) : explain,
    takesAnyTotal: true,
  };
}

export function offerLegendaryResistance(
  ctx: StepContext<Sheet>,
  creature: Creature<Sheet>,
  result: TestResult,
): TestResult {
  const trait = !succeeds(result.outcome) && !result.test.decree && traitOf(creature, 'legendary resistance');
  const left = trait ? usesLeft(creature, trait.activity) : 0;
  if (!trait || left === 0) return result;
  const { id, name } = creature;
  const answer = ctx.ask({
    key: `legendary resistance ${id}`,
    about: id,
    label: `Does ${name} use ${trait.activity.name}?`,
    detail: `Its save fails, with ${result.total} against ${result.test.against.value}.${left < Infinity ? ` It has ${left} left.` : ''}`,
    choices: [
      { value: 'no', label: 'Let it fail' },
      { value: 'yes', label: 'Succeed instead' },
    ],
  });
  if (answer === 'no') return result;
  spend(ctx, id, trait.activity);
  ctx.tell({ text: `${name} uses ${trait.activity.name}`, about: [id] });
  return {
    ...result,
    outcome: 'success',
    margin: 0,
    sequel: [[{ label: `Succeeds by ${trait.activity.name}` }]],
  };
}
