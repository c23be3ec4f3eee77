import type { Ruling } from '../../../play/ruling';
import type { Use } from '../../../play/system';
import { reasonAgainst } from '../../../refusal';
import { provoke } from '../opportunity';
import type { Sheet } from '../sheet';
import { incapacityOf, wasStopped } from '../statuses';
import { rollStealth } from '../stealth';
import { landObject } from '../thrown-object';
import { openZone } from '../zones';
import { unload } from './arms';
import { Blows } from './blows';
import { deedOf, type Deed } from './deed';
import type { Ability } from './form';
import { requireReady, targetingObjections, whyOutOfReach } from './legality';
import { takeStance } from './parts';
import { attempt, strike } from './strike';
import { offerImmediates } from './triggers';
import { spendUse, targetedKey } from './uses';

/** Lets foes and targets cut in before the roll. Gives the deed as it then stands, or null where it is stopped. */
function afterInterruptions(ruling: Ruling<Sheet>, deed: Deed): Deed | null {
  const { actor, targets, range, area } = deed;
  const factsBefore = ruling.facts.length;
  if (deed.reach === 'ranged') provoke(ruling, actor.id, `${actor.name} attacks at range`);
  for (const { id } of targets) offerImmediates(ruling, 'attacked', 'action', id, actor.id);
  if (ruling.facts.length === factsBefore) return deed;

  const now = ruling.creature(actor.id);
  const stillThere = targets
    .map(({ id }) => ruling.creature(id))
    .filter(
      (target) =>
        area ||
        !whyOutOfReach(ruling.state, now, range, target) ||
        targets.some((was) => was.id === target.id && whyOutOfReach(ruling.state, actor, range, was)),
    );
  if (wasStopped(ruling, actor) || (stillThere.length === 0 && targets.length > 0)) {
    ruling.tell({ text: `${actor.name}’s attack comes to nothing`, about: [actor.id] });
    return null;
  }
  return { ...deed, actor: now, targets: stillThere };
}

/** Plays an ability whose action has been paid for. Every ability goes through here, general or a creature's own. */
export function carryOut(ruling: Ruling<Sheet>, ability: Ability, use: Use<Sheet>): void {
  const { id } = use.actor;
  const opening = deedOf(ruling.state, ability, use);
  requireReady(ruling, opening);
  new Blows(ruling, opening).onCreature(id, ability.first, { outcome: 'hit' });
  const aimed =
    ability.first.length > 0
      ? deedOf(ruling.state, ability, { ...use, actor: ruling.creature(id) })
      : opening;
  for (const objection of targetingObjections(ruling.state, aimed)) ruling.object(objection);

  const isCheck = ability.vs === 'difficulty';
  const isAttack = ability.attack !== null && !isCheck;
  const reliable = ability.keywords.includes('reliable');
  if (!reliable) spendUse(ruling, id, ability);
  const deed = isAttack ? afterInterruptions(ruling, aimed) : aimed;
  if (!deed) return;

  const blows = new Blows(ruling, deed);
  const reaches = deed.targets.length + deed.scenery.length > 0;
  if (!reaches && ability.zone.length === 0)
    ruling.tell({ text: `${ability.name} catches nobody`, about: [id] });
  const tookEffect = isCheck
    ? attempt(ruling, deed, blows)
    : !isAttack || (reaches && strike(ruling, deed, blows));
  if (reliable && tookEffect) spendUse(ruling, id, ability);

  const effect = ability.keywords.includes('stance') ? takeStance(ruling, deed) : ability.effect;
  for (const target of deed.targets) {
    blows.onCreature(target.id, effect, { outcome: 'hit' });
    if (ability.keywords.includes('once')) ruling.setTally(target, targetedKey(ability), 1);
  }
  for (const thing of deed.scenery) blows.onScenery(thing.id, effect, { outcome: 'hit' });
  if (deed.targets.length === 0) {
    const own = effect.filter(({ self, kind }) => self || kind === 'reminder' || kind === 'shift');
    blows.onCreature(id, own, { outcome: 'hit' });
  }
  landObject(ruling, deed);
  if (ability.zone.length > 0) openZone(ruling, deed);
  if (deed.arms) unload(ruling, deed.actor, deed.arms);
  if (isAttack || deed.arms) rollStealth(ruling, id, deed.options);
}

/** Plays an ability that costs nothing and is aimed at one creature, as in an attack of opportunity. */
export function useAgainst(
  ruling: Ruling<Sheet>,
  ability: Ability,
  actor: string,
  target: string,
  options: Use<Sheet>['options'] = {},
): void {
  carryOut(ruling, ability, useOn(ruling, actor, target, options));
}

export const useOn = (
  ruling: Ruling<Sheet>,
  actor: string,
  target: string,
  options: Use<Sheet>['options'] = {},
): Use<Sheet> => ({
  actor: ruling.creature(actor),
  targets: [ruling.creature(target)],
  scenery: [],
  tiles: [],
  options,
});

/** Whether the ability could be used so with no rule broken. */
export function isOpenTo(ruling: Ruling<Sheet>, ability: Ability, use: Use<Sheet>): boolean {
  const trial = ruling.trial();
  const check = (): void => {
    const deed = deedOf(ruling.state, ability, use);
    requireReady(trial, deed);
    for (const objection of targetingObjections(ruling.state, deed)) trial.object(objection);
  };
  return !incapacityOf(use.actor) && reasonAgainst(check) === null;
}
