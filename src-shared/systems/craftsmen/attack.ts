import type { Rolled } from '../../dice/evaluate';
import type { Line } from '../../play/facts';
import { choicesOf, type Field } from '../../play/fields';
import { hurt, settleHarm } from '../../play/health';
import type { Ruling } from '../../play/ruling';
import type { Creature } from '../../play/state';
import type { Action, Use } from '../../play/system';
import { bonusLines, diceLine, totalLine, totalOf } from '../../play/working';
import { allOf, capitalised, figure, signed } from '../../text';
import {
  accuracyBonuses,
  chanceToHit,
  defenceOf,
  guardAgainst,
  isHit,
  outcomeOf,
  type Outcome,
} from './accuracy';
import { rollDamage, type Damage } from './damage';
import { COST, pay, type Cost } from './economy';
import { SCALING_CHOICES } from './fields';
import { THREE_DICE } from './house';
import { DEFENCES, type Sheet } from './sheet';
import { has } from './statuses';

const VERDICTS: Record<Outcome, string> = {
  'critical miss': 'Critical miss',
  miss: 'Miss',
  hit: 'Hit',
  solid: 'Solid hit',
  critical: 'Critical hit',
};

const PENALTY = {
  kind: 'number',
  min: -99,
  max: 99,
  usual: -2,
  blank: 'none',
  help: 'Usually −2 to −6.',
} as const;

const OPTIONS: readonly Field[] = [
  {
    key: 'advantage',
    label: 'Advantage',
    kind: 'choice',
    blank: 'by the rules',
    choices: [
      { value: 'on', label: 'Yes, +2', aliases: ['yes', 'advantage'] },
      { value: 'off', label: 'No', aliases: ['no', 'no-advantage'] },
    ],
  },
  { key: 'cover', label: 'Cover', ...PENALTY },
  { key: 'concealment', aliases: ['concealed'], label: 'Concealment', ...PENALTY },
  { key: 'mod', aliases: ['modifier'], label: 'Modifier', kind: 'number', min: -99, max: 99, blank: 'none' },
  {
    key: 'vs',
    label: 'Against',
    kind: 'choice',
    blank: 'by weapon',
    choices: DEFENCES.map((value) => ({
      value,
      label: capitalised(value),
      aliases: [value.replace('armor', 'armour')],
    })),
  },
  { key: 'stat', label: 'Stat', kind: 'choice', blank: 'by weapon', choices: SCALING_CHOICES },
  { key: 'extra', label: 'Extra damage', kind: 'dice', blank: 'none' },
  { ...COST, blank: 'standard' },
  {
    key: 'outcome',
    label: 'Decree',
    kind: 'choice',
    blank: 'roll for it',
    choices: choicesOf({ miss: 'Miss', hit: 'Hit', solid: 'Solid hit', critical: 'Critical hit' }),
  },
  { key: 'true', label: 'True damage', kind: 'toggle', help: 'It must still hit, but is never mitigated.' },
];

interface Blow {
  target: Creature<Sheet>;
  outcome: Outcome;
  /** Such as "3 vs 5". */
  score?: string;
  lines: Line[];
}

function judge(ruling: Ruling<Sheet>, use: Use<Sheet>, target: Creature<Sheet>, rolled: Rolled): Blow {
  const bonuses = accuracyBonuses(ruling.state, use, target);
  const total = rolled.total + totalOf(bonuses);
  const defence = defenceOf(use);
  const { evasion } = guardAgainst(target, defence);
  const outcome = outcomeOf(
    rolled.dice.map(({ face }) => face),
    total,
    evasion,
  );
  ruling.emit({ type: 'rolled', roll: { total, success: isHit(outcome), margin: total - evasion } });
  return {
    target,
    outcome,
    score: outcome === 'critical miss' ? 'three ones' : `${figure(total)} vs ${figure(evasion)}`,
    lines: [
      diceLine('Accuracy', rolled),
      ...bonusLines(bonuses),
      totalLine(`Against ${capitalised(defence)} evasion ${figure(evasion)}`, total),
    ],
  };
}

/** One accuracy roll serves every target. */
function blowsOf(ruling: Ruling<Sheet>, use: Use<Sheet>): Blow[] {
  const { actor, targets, options } = use;
  const decreed = options.outcome as Outcome | undefined;
  if (decreed) {
    ruling.emit({ type: 'overruled', reason: 'The outcome is decreed, not rolled.' });
    return targets.map((target) => ({ target, outcome: decreed, lines: [] }));
  }
  const rolled = ruling.roll(THREE_DICE, {
    purpose: 'accuracy',
    subject: actor.id,
    label: `${actor.name}’s accuracy`,
  });
  return targets.map((target) => judge(ruling, use, target, rolled));
}

function land(
  ruling: Ruling<Sheet>,
  use: Use<Sheet>,
  { target, outcome, lines }: Blow,
  damage: Damage,
): void {
  const defence = defenceOf(use);
  const mitigation = use.options.true ? 0 : guardAgainst(target, defence).mitigation;
  const dealt = Math.max(0, damage.total - mitigation);
  const change = hurt(ruling, target.id, dealt, use.actor.id);
  const mitigated: Line[] = use.options.true
    ? [{ label: 'True damage: no mitigation' }]
    : bonusLines([{ label: `${capitalised(defence)} mitigation`, value: -mitigation }]);
  ruling.tell({
    text: `${use.actor.name} hits ${target.name} for ${dealt}`,
    aside: change.text,
    verdict: VERDICTS[outcome],
    about: [use.actor.id, target.id],
    working: [lines, [...damage.lines, ...mitigated, change.line]].filter((part) => part.length > 0),
  });
  settleHarm(ruling, target.id);
}

function perform(ruling: Ruling<Sheet>, use: Use<Sheet>): void {
  const { actor, targets, options } = use;
  ruling.name(`${actor.name} attacks ${allOf(targets.map(({ name }) => name))}`);
  pay(ruling, actor, (options.cost as Cost | undefined) ?? 'standard');
  for (const target of targets) {
    if (target.id === actor.id) ruling.object(`${actor.name} cannot be its own target.`);
    if (target.life === 'dead') ruling.object(`${target.name} is already dead.`);
    if (target.side !== actor.side && has(target, 'stealthed')) {
      ruling.object(`${target.name} is stealthed, and cannot be targeted.`);
    }
  }

  // The same three dice make every hit plain, solid or critical alike, so one damage roll serves them all.
  let damage: Damage | undefined;
  for (const blow of blowsOf(ruling, use)) {
    if (isHit(blow.outcome)) {
      damage ??= rollDamage(ruling, use, blow.outcome);
      land(ruling, use, blow, damage);
    } else {
      ruling.tell({
        text: `${actor.name} misses ${blow.target.name}`,
        aside: blow.score ?? 'by decree',
        verdict: VERDICTS[blow.outcome],
        about: [actor.id, blow.target.id],
        working: [blow.lines],
      });
    }
  }
}

export const attack: Action<Sheet> = {
  key: 'attack',
  label: 'Attack',
  help: 'A basic attack with the weapon in hand.',
  shortcut: 'A',
  targeted: true,
  options: OPTIONS,
  perform,
  forecast(state, use, target) {
    const bonuses = accuracyBonuses(state, use, target);
    const defence = defenceOf(use);
    const { evasion } = guardAgainst(target, defence);
    const decreed = use.options.outcome as Outcome | undefined;
    return {
      chance: decreed ? Number(isHit(decreed)) : chanceToHit(totalOf(bonuses), evasion),
      summary: `3d6${signed(totalOf(bonuses))} against ${capitalised(defence)} evasion ${figure(evasion)}`,
      bonuses,
    };
  },
};
