/** Turns a spell into the ordinary activity that one casting of it is, with its caster's numbers and its higher dice. */

import { omit } from 'es-toolkit';
import { formulaText, parseFormula, type Formula } from '../../../dice/notation';
import { isPlain, mapDice, repeated } from '../../../dice/terms';
import { LINES, type Activity, type Part } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { totalOf } from '../../../rules/breakdown';
import { bonusesTo } from '../../../rules/modifiers';
import { memoize } from '../../../util/memo';
import { OWNERS } from '../creature/owners';
import { levelOf, spellAttackOf, spellDcOf } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import type { OwnPartName } from '../words/own-parts';
import { settingsOf, withSettings } from '../words/settings';
import type { Casting } from './casting';

const CANTRIP_LEVELS = [5, 11, 17];

/** The parts of the game's own whose first value a higher slot can add to. */
const GROWING: readonly string[] = ['pool', 'raise maximum', 'empowered', 'marked'] satisfies OwnPartName[];

/** Dice of one kind are joined, so that 8d6 and 1d6 are asked for as 9d6. */
function sum(base: string, more: Formula, times: number): string {
  const { dice, flat } = parseFormula(base);
  const all = [...dice];
  for (const term of repeated(more.dice, times)) {
    const place = all.findIndex(
      (each) => isPlain(each) && isPlain(term) && each.sides === term.sides && each.sign === term.sign,
    );
    const same = all[place];
    if (same && isPlain(same) && isPlain(term)) all[place] = { ...same, count: same.count + term.count };
    else all.push(term);
  }
  return formulaText({ dice: all, flat: flat + more.flat * times });
}

function upcastLine(line: Part[], more: Formula, times: number): Part[] {
  const place = line.findIndex(
    (part) => 'amount' in part || (part.kind === 'own' && GROWING.includes(part.name)),
  );
  const part = line[place];
  if (part && 'amount' in part)
    return line.with(place, {
      ...part,
      amount: { ...part.amount, formula: sum(part.amount.formula, more, times) },
    });
  if (part?.kind !== 'own') return line;
  const [first = '0', ...rest] = part.values ?? [];
  return line.with(place, { ...part, values: [sum(first, more, times), ...rest] });
}

function withMoreDice(part: Part, more: number): Part {
  if (part.kind !== 'damage' || more === 0) return part;
  const grown = mapDice(parseFormula(part.amount.formula), (term) => ({ ...term, count: term.count + more }));
  return { ...part, amount: { ...part.amount, formula: formulaText(grown) } };
}

export function withDoubledDice(part: Part): Part {
  if (part.kind !== 'damage') return part;
  const doubled = mapDice(parseFormula(part.amount.formula), (term) => ({ ...term, count: term.count * 2 }));
  return { ...part, amount: { ...part.amount, formula: formulaText(doubled) } };
}

const LATER_DAMAGE: readonly string[] = ['hurts later', 'hurts on a failed save'] satisfies OwnPartName[];

/** Adds to each amount of damage, be it dealt at once or later. */
function upcastDamage(part: Part, more: Formula, times: number): Part {
  if (part.kind === 'damage')
    return { ...part, amount: { ...part.amount, formula: sum(part.amount.formula, more, times) } };
  if (part.kind === 'condition' && part.ongoing) return { ...part, ongoing: sum(part.ongoing, more, times) };
  if (part.kind !== 'own' || !LATER_DAMAGE.includes(part.name)) return part;
  const [dice = '0', ...rest] = part.values ?? [];
  return { ...part, values: [sum(dice, more, times), ...rest] };
}

/** A spell that waits is only made ready as it is cast. */
const madeReady = (spell: Activity): Activity => ({
  ...omit(spell, [...LINES, 'test', 'against', 'thenSave', 'only']),
  target: 'self',
});

function withDc(part: Part, dc: number): Part {
  const { escapeDc, saveEnds } = part;
  return {
    ...part,
    ...(escapeDc === 0 && { escapeDc: dc }),
    ...(saveEnds && !saveEnds.dc && { saveEnds: { ...saveEnds, dc } }),
  };
}

interface Numbers extends Casting {
  dc: number;
  attack: number;
  /** How many of the levels at which cantrips grow its caster has reached. */
  growth: number;
}

function scaled(spell: Activity, { level, by, attack, growth, dc: casterDc }: Numbers): Activity {
  const {
    spell: own = 0,
    upcast,
    upcastEvery = 1,
    upcastAll,
    upcastBurst,
    upcastTargets,
    waits,
    grows,
    rays,
    targets,
    again,
  } = settingsOf(spell);
  const { test, stat, thenSave } = spell;
  const dc = spell.dc || casterDc;
  const above = Math.max(0, level - own);
  const times = Math.floor(above / upcastEvery);
  const cast: Activity = { ...(by === 'again' ? omit(spell, ['uses', 'spends', 'trigger']) : spell), dc };
  if (by === 'again') cast.cost = again;
  // One that names its stat has the caster's bonus added as it is rolled.
  if (test === 'attack' && stat === undefined) cast.bonus ??= attack;
  if (thenSave) cast.thenSave = { ...thenSave, dc: thenSave.dc || dc };
  for (const name of LINES) {
    const line = spell[name]?.map((part) => withDc(withMoreDice(part, grows === 'dice' ? growth : 0), dc));
    if (!line) continue;
    if (!upcast || times === 0 || (upcastBurst && name !== 'thenFailed')) cast[name] = line;
    else if (upcastAll) cast[name] = line.map((part) => upcastDamage(part, parseFormula(upcast), times));
    else cast[name] = upcastLine(line, parseFormula(upcast), times);
  }
  const more = (upcastTargets ? above : 0) + (grows === 'rays' ? growth : 0);
  // A zone keeps this activity and plays it again, so nothing that would make it grow a second time is left in it.
  return withSettings(
    {
      ...(waits && by !== 'again' ? madeReady(cast) : cast),
      own: omit(spell.own ?? {}, ['upcast', 'upcast-every', 'upcast-targets', 'grows']),
    },
    {
      ...(level > 0 && { castAt: level, slotless: true }),
      ...(rays || grows === 'rays'
        ? { rays: (rays ?? 1) + more }
        : more > 0 && { targets: (targets ?? 1) + more }),
    },
  );
}

const scaledOnce = memoize(
  scaled,
  ({ level, by, dc, attack, growth }) => `${level} ${by} ${dc} ${attack} ${growth}`,
);

export function asCast(caster: Creature<Sheet>, spell: Activity, { level, by }: Casting): Activity {
  const { sheet } = caster;
  const casterLevel = sheet.casterLevel ?? levelOf(sheet);
  return scaledOnce(spell, {
    level,
    by,
    dc: spellDcOf(sheet) + totalOf(bonusesTo(OWNERS, caster, 'spell dc')),
    attack: spellAttackOf(sheet),
    growth: CANTRIP_LEVELS.filter((each) => each <= casterLevel).length,
  });
}
