import type { Rolled } from '../../../dice/evaluate';
import { judgeFaces } from '../../../play/called-dice';
import { decree, settleCheck } from '../../../play/checks';
import type { Line, Telling } from '../../../play/facts';
import type { Ruling } from '../../../play/ruling';
import type { Creature } from '../../../play/state';
import { houseValue, type Bonus } from '../../../play/system';
import { decreedBy } from '../../../play/traps/knacks';
import { findTraps, searchWith } from '../../../play/traps/searching';
import { bonusLines, diceLine, makeRoll, totalLine, totalOf } from '../../../play/working';
import { refuse } from '../../../refusal';
import { capitalised, figure } from '../../../text';
import { playGear } from '../enchantments/playing';
import { CRITICAL_MISS, THREE_DICE } from '../house';
import { guardAgainst } from '../modifiers';
import type { Sheet } from '../sheet';
import { wasStopped } from '../statuses';
import { accuracyBonuses, checkBonuses, isHit, isSolid, outcomeOf, VERDICTS, type Outcome } from './accuracy';
import { Blows } from './blows';
import { incidental, type Deed } from './deed';
import type { Ability } from './form';
import { GENERAL } from './general';
import { readLine, type Part } from './phrases';
import { offerImmediates } from './triggers';

interface Judged {
  outcome: Outcome;
  total?: number;
  evasion: number;
  lines: Line[];
}

export const isBasic = ({ name }: Ability): boolean => name === GENERAL.attack.card.name;

const lineFor = ({ hit, solid, miss }: Ability, outcome: Outcome): Part[] =>
  isHit(outcome) ? [...hit, ...(isSolid(outcome) ? solid : [])] : miss;

function judge(
  ruling: Ruling<Sheet>,
  deed: Deed,
  rolled: Rolled | null,
  bonuses: Bonus[],
  against: string,
  evasion: number,
): Judged {
  if (!rolled) return { outcome: deed.options.outcome as Outcome, evasion, lines: [] };
  const total = rolled.total + totalOf(bonuses);
  return {
    outcome: judgeFaces(ruling, rolled, (faces) => outcomeOf(deed, faces, total, evasion)),
    total,
    evasion,
    lines: [
      diceLine('Accuracy', rolled),
      ...bonusLines(bonuses),
      totalLine(`Against ${against} ${figure(evasion)}`, total),
    ],
  };
}

function report(
  ruling: Ruling<Sheet>,
  { actor, ability }: Deed,
  name: string,
  about: string[],
  { outcome, total, evasion, lines }: Judged,
): Telling {
  if (total !== undefined)
    ruling.emit({ type: 'rolled', roll: { total, success: isHit(outcome), margin: total - evasion } });
  const score = total === undefined ? 'by decree' : `${figure(total)} vs ${figure(evasion)}`;
  return {
    text: `${actor.name} ${isHit(outcome) ? 'hits' : 'misses'} ${name}${isBasic(ability) ? '' : ` with ${ability.name}`}`,
    aside: outcome === 'critical miss' ? 'three ones' : score,
    verdict: VERDICTS[outcome],
    about: [actor.id, ...about],
    working: [lines],
  };
}

function offerAround(
  ruling: Ruling<Sheet>,
  timing: Ability['timing'],
  attacker: string,
  target: Creature<Sheet>,
  outcome: Outcome,
): void {
  const { id } = target;
  if (timing === 'reaction') offerImmediates(ruling, 'attacked', timing, id, attacker);
  if (!isHit(outcome)) return offerImmediates(ruling, 'is-missed', timing, id, attacker);
  offerImmediates(ruling, 'is-hit', timing, id, attacker);
  if (timing === 'action') offerImmediates(ruling, 'damaged', timing, id, attacker);
  for (const ally of ruling.state.creatures) {
    if (ally.side === target.side && ally.id !== id)
      offerImmediates(ruling, 'ally-hit', timing, ally.id, attacker, id);
  }
  offerImmediates(ruling, 'hits', timing, attacker, id);
  if (isSolid(outcome)) offerImmediates(ruling, 'solid-hit', timing, attacker, id);
}

/** One accuracy roll serves every target. Says whether it hit anything. */
export function strike(ruling: Ruling<Sheet>, deed: Deed, blows: Blows): boolean {
  const { actor, ability, options, defence, reach } = deed;
  if (options.outcome) decree(ruling);
  const rolled = options.outcome
    ? null
    : ruling.roll(THREE_DICE, {
        purpose: 'accuracy',
        subject: actor.id,
        label: `${actor.name}’s accuracy`,
        bonus: () => totalOf(accuracyBonuses(ruling.state, deed, deed.targets[0])),
      });
  const judgeNow = (id: string): Judged => {
    const [target, now] = [ruling.creature(id), { ...deed, actor: ruling.creature(actor.id) }];
    const { evasion } = guardAgainst(target, defence, ruling.state.house, reach);
    return judge(
      ruling,
      deed,
      rolled,
      accuracyBonuses(ruling.state, now, target),
      `${capitalised(defence)} evasion`,
      evasion,
    );
  };

  const outcomes: Outcome[] = [];
  for (const target of deed.targets) {
    const before = ruling.creature(actor.id);
    offerAround(ruling, 'action', actor.id, target, judgeNow(target.id).outcome);
    if (wasStopped(ruling, before)) break;
    // Judged again, since an immediate action can raise a defence and so turn the blow.
    const judged = judgeNow(target.id);
    const { outcome } = judged;
    outcomes.push(outcome);
    blows.onCreature(target.id, lineFor(ability, outcome), {
      outcome,
      telling: report(ruling, deed, target.name, [target.id], judged),
    });
    playGear(ruling, deed, target, outcome);
    offerAround(ruling, 'reaction', actor.id, target, outcome);
  }
  for (const { id, name, defence: evasion } of deed.scenery) {
    const judged = judge(ruling, deed, rolled, accuracyBonuses(ruling.state, deed), 'its defence', evasion);
    outcomes.push(judged.outcome);
    blows.onScenery(id, lineFor(ability, judged.outcome), {
      outcome: judged.outcome,
      telling: report(ruling, deed, name, [], judged),
    });
  }
  if (outcomes.includes('critical miss')) {
    const penalty = readLine(String(houseValue(ruling.state.house, CRITICAL_MISS)));
    const fumble = incidental({ ...deed, ability: { ...ability, name: 'a critical miss' }, options: {} });
    new Blows(ruling, fumble).onCreature(actor.id, penalty, { outcome: 'hit' });
  }
  return outcomes.some(isHit);
}

/** An ability rolled against a difficulty. Its hit line is success, and its miss line failure. */
export function attempt(ruling: Ruling<Sheet>, deed: Deed, blows: Blows): boolean {
  const { actor, ability, options } = deed;
  const { difficulty, outcome } = options;
  const searches = ability.name === GENERAL.insight.card.name;
  if (difficulty === undefined && !searches) refuse(`Give the difficulty of ${ability.name}.`);
  const label = `${actor.name}’s ${ability.name}`;
  const roll = makeRoll(
    ruling,
    { dice: THREE_DICE, bonuses: checkBonuses(deed) },
    { purpose: 'check', subject: actor.id, label },
  );
  const effort = { ...roll, ...decreedBy(options) };
  if (difficulty === undefined) {
    if (outcome) decree(ruling);
    const found = searchWith(ruling, actor, effort, label);
    if (found === 0) ruling.tell({ text: 'No trap is found', about: [] });
    return found > 0;
  }
  const margin = settleCheck(ruling, roll, Number(difficulty), label, [actor.id], outcome);
  if (searches) findTraps(ruling, actor.id, effort);
  const success = margin >= 0;
  for (const { id } of deed.targets)
    blows.onCreature(id, success ? ability.hit : ability.miss, { outcome: success ? 'hit' : 'miss', margin });
  return success;
}
