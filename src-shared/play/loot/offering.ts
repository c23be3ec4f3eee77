import { refuse } from '../../refusal';
import { allOf, counted, distinct, namesOf, sum, withCommas } from '../../text';
import type { CommandOf } from '../commands';
import { gearCardOf, itemText } from '../kit';
import { coinsText, coinWorthIn, type Coins } from '../purse';
import type { Ruling } from '../ruling';
import { stageOf, type Item, type PlayState } from '../state';
import type { RuleSystem } from '../system';
import { bodyOf, bodyText, dropBody, fallenIn, hasAnything, requireBody, strip } from './bodies';
import { foesExperienceIn } from './claiming';
import { bodiesIn, spoilsIn, type Body, type Offered, type Spoil } from './facts';
import { countsIn, itemOf, restOf, type LootCounts, type LootItem, type Parcel } from './model';
import { rewardsWaitingIn } from './waiting-rewards';

const MOST_WAITING = 300;

/** Gear takes the name and the rarity under which it was found, where its kind has room for them. */
function asFound(system: RuleSystem, loot: LootItem): Item {
  const item = itemOf(loot);
  const { design, name, rarity } = loot;
  const fields = system.kinds?.find(({ key }) => key === design?.kind)?.fields;
  if (!design || !fields) return item;
  const [naming] = fields;
  const written = {
    ...design.written,
    ...(naming?.kind === 'text' && name.length <= naming.longest && { name }),
    ...(rarity !== 'common' && fields.some(({ key }) => key === 'rarity') && { rarity }),
  };
  return { ...item, design: { ...design, written } };
}

function lay(ruling: Ruling, thing: Spoil): void {
  const { items } = spoilsIn(ruling.state);
  let { id } = thing;
  for (let nth = 2; items.some((other) => other.id === id); nth++) id = `${thing.id} ${nth}`;
  ruling.emit({ type: 'spoilSet', item: { ...thing, id } });
}

function layCoins(ruling: Ruling, added: Coins): void {
  const { coins } = spoilsIn(ruling.state);
  const piles = Object.keys(coinWorthIn(ruling.system)).flatMap((coin) => {
    const count = (coins[coin] ?? 0) + (added[coin] ?? 0);
    return count > 0 ? [[coin, count] as const] : [];
  });
  ruling.emit({ type: 'spoilsCoinsSet', coins: Object.fromEntries(piles) });
}

/** Adds to what waits at the Table to be handed out, and says whether there was anything to add. */
function laySpoils(ruling: Ruling, parcels: readonly Parcel[], experience: number): boolean {
  const { system } = ruling;
  const told: string[] = [];
  for (const { name: from, items } of parcels) {
    for (const loot of items) {
      const isCoin = loot.kind === 'currency' && Object.hasOwn(coinWorthIn(system), loot.name);
      if (isCoin) layCoins(ruling, { [loot.name]: loot.count });
      else lay(ruling, { ...asFound(system, loot), id: loot.id, from });
      told.push(isCoin ? coinsText({ [loot.name]: loot.count }) : itemText(loot));
    }
  }
  if (experience > 0 && system.experience) {
    ruling.emit({ type: 'spoilsExperienceSet', experience: spoilsIn(ruling.state).experience + experience });
    told.push(`${withCommas(experience)} experience`);
  }
  if (told.length > 0) ruling.tell({ text: `Spoils: ${allOf(told)}`, about: [] });
  return told.length > 0;
}

function noteOffered(ruling: Ruling, how: keyof Offered, parcels: readonly Parcel[]): void {
  const counts = countsIn(parcels);
  if (Object.keys(counts).length > 0) ruling.emit({ type: 'lootOffered', how, counts });
}

/** Offers what the party has found or earned, but for what is `taken` already and what the DM has offered by hand. It names no step. */
export function offerSpoils(
  ruling: Ruling,
  { parcels, experience = 0 }: { parcels: readonly Parcel[]; experience?: number },
  taken?: LootCounts,
): void {
  laySpoils(ruling, restOf(parcels, taken, ruling.state.offered?.byHand), experience);
  noteOffered(ruling, 'found', parcels);
}

function requireRoom({ state }: Ruling): void {
  if (spoilsIn(state).items.length > MOST_WAITING)
    refuse(`At most ${counted(MOST_WAITING, 'thing')} can wait. Hand some out, or leave them behind.`);
}

export function offer(ruling: Ruling, command: CommandOf<'offer'>): void {
  const { system, state } = ruling;
  for (const { design } of command.parcels.flatMap(({ items }) => items))
    if (design) gearCardOf(system, design, state.house);
  if (command.experience > 0 && command.parcels.length === 0 && !system.experience)
    refuse(`${system.name} counts no experience.`);
  ruling.name(`Offer ${namesOf(command.parcels) || 'experience'}`);
  const parcels = command.parcels.flatMap((parcel) => {
    const rest = restOf([parcel], state.offered?.byHand, state.offered?.found);
    if (rest.length > 0 || parcel.items.length === 0) return rest;
    ruling.object(`All that is in ${parcel.name} has been offered already.`);
    return parcel;
  });
  if (!laySpoils(ruling, parcels, command.experience)) refuse('There is nothing in it to hand out.');
  noteOffered(ruling, 'byHand', command.parcels);
  requireRoom(ruling);
}

/** Empty where there is nothing to hand out. */
export function waitingText(system: RuleSystem, state: PlayState): string {
  const { items, coins, experience } = spoilsIn(state);
  const points = experience || foesExperienceIn(system, state);
  const atTable = stageOf(state) === 'fighting' ? 0 : fallenIn(system, state).length;
  const fallen = atTable + sum(bodiesIn(state).map(({ count }) => count));
  const rewards = rewardsWaitingIn(state).length;
  return [
    rewards > 0 && `${counted(rewards, 'reward')} to give`,
    items.length > 0 && counted(items.length, 'thing'),
    Object.keys(coins).length > 0 && coinsText(coins),
    points > 0 && `${withCommas(points)} experience`,
    fallen > 0 && `${counted(fallen, 'body', 'bodies')} to search`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function searchEveryBody(system: RuleSystem, state: PlayState): CommandOf<'salvage'> {
  const bodies = bodiesIn(state).map(({ id }) => id);
  return {
    type: 'salvage',
    targets: fallenIn(system, state).map(({ id }) => id),
    ...(bodies.length > 0 && { bodies }),
    all: true,
  };
}

function layBelongings(ruling: Ruling, body: Body): void {
  const { id, count, items, coins } = body;
  for (const item of items)
    lay(ruling, { ...item, count: item.count * count, id: `${id} ${item.name}`, from: bodyText(body) });
  layCoins(ruling, Object.fromEntries(Object.entries(coins).map(([coin, each]) => [coin, each * count])));
}

export function salvage(ruling: Ruling, command: CommandOf<'salvage'>): void {
  if (command.all && command.targets.length === 0 && !command.bodies)
    refuse('No fallen foe has anything to take.');
  const bodies = distinct(command.bodies ?? []).map((id) => requireBody(ruling.state, id));
  const foes = bodies.length > 0 && command.targets.length === 0 ? [] : ruling.targets(command.targets);
  ruling.announce(`Search ${allOf([...foes.map(({ name }) => name), ...bodies.map(bodyText)])}`, foes);
  for (const foe of foes) {
    const body = bodyOf(ruling.system, foe);
    if (foe.life === 'up') ruling.object(`${foe.name} has not fallen.`);
    if (!hasAnything(body)) refuse(`${foe.name} has nothing to take.`);
    layBelongings(ruling, body);
    strip(ruling, foe);
  }
  for (const body of bodies) {
    layBelongings(ruling, body);
    dropBody(ruling, body);
  }
  requireRoom(ruling);
}
