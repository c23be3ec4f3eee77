/** The spoils are the loot, coins and experience that wait to be handed out. */

import { sum, uniq, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { readNumber } from '../../forms/fields';
import type { Item } from '../../model/item';
import {
  countsIn,
  itemOf,
  parcelSchema,
  restOf,
  type LootCounts,
  type LootItem,
  type Parcel,
} from '../../model/parcel';
import { bodiesIn, spoilsIn, type Body, type Offered, type Spoil } from '../../model/spoils';
import { stageOf, type PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import type { CommandOf } from '../../rules/registered';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { allOf, counted, firstFree, namesOf, withCommas } from '../../util/text';
import { gearCardOf, itemText } from '../inventory/kit';
import {
  coinNamesWith,
  coinsText,
  coinWorthIn,
  presentCoinName,
  underPresentNames,
} from '../inventory/purse';
import { bodyOf, bodyText, dropBody, fallenIn, hasAnything, requireBody, strip } from './bodies';
import { countsExperience, foesExperienceIn } from './claiming';
import { rewardsWaitingIn } from './waiting-rewards';
import * as arg from '../../rules/commands/args';

const MOST_WAITING = 300;
const MOST_OFFERED = 1_000_000_000;

/** Gear takes the name and the rarity under which it was found, where its kind has room for them. */
function asFound(system: RuleSystem, loot: LootItem): Item {
  const item = itemOf(loot);
  const { design, name, rarity } = loot;
  const fields = system.content.designTypes?.find(({ key }) => key === design?.kind)?.fields;
  if (!design || !fields) return item;
  const [naming] = fields;
  const raw = {
    ...design.raw,
    ...(naming?.kind === 'text' && name.length <= naming.longest && { name }),
    ...(rarity !== 'common' && fields.some(({ key }) => key === 'rarity') && { rarity }),
  };
  return { ...item, design: { ...design, raw } };
}

function lay(ctx: StepContext, thing: Spoil): void {
  const { items } = spoilsIn(ctx.state);
  const id = firstFree(thing.id, (each) => items.some((other) => other.id === each));
  ctx.emit({ type: 'spoilSet', item: { ...thing, id } });
}

function layCoins(ctx: StepContext, given: Coins): void {
  const coins = underPresentNames(ctx.system, spoilsIn(ctx.state).coins);
  const added = underPresentNames(ctx.system, given);
  const piles = coinNamesWith(ctx.system, coins, added).flatMap((coin) => {
    const count = (coins[coin] ?? 0) + (added[coin] ?? 0);
    return count > 0 ? [[coin, count] as const] : [];
  });
  ctx.emit({ type: 'spoilsCoinsSet', coins: Object.fromEntries(piles) });
}

/** Adds to what waits at the Table to be handed out, and says whether there was anything to add. */
function laySpoils(ctx: StepContext, parcels: readonly Parcel[], experience: number): boolean {
  const { system } = ctx;
  const told: string[] = [];
  for (const { name: from, items } of parcels) {
    for (const loot of items) {
      const coin = presentCoinName(system, loot.name);
      const isCoin = loot.kind === 'currency' && Object.hasOwn(coinWorthIn(system), coin);
      if (isCoin) layCoins(ctx, { [coin]: loot.count });
      else lay(ctx, { ...asFound(system, loot), id: loot.id, from });
      told.push(isCoin ? coinsText({ [coin]: loot.count }) : itemText(loot));
    }
  }
  if (experience > 0 && system.sheet.experience) {
    ctx.emit({ type: 'spoilsExperienceSet', experience: spoilsIn(ctx.state).experience + experience });
    told.push(`${withCommas(experience)} experience`);
  }
  if (told.length > 0) ctx.tell({ text: `Spoils: ${allOf(told)}`, about: [] });
  return told.length > 0;
}

function noteOffered(ctx: StepContext, how: keyof Offered, parcels: readonly Parcel[]): void {
  const counts = countsIn(parcels);
  if (Object.keys(counts).length > 0) ctx.emit({ type: 'lootOffered', how, counts });
}

/** Offers what the party has found or earned, but for what is `taken` already and what the DM has offered by hand. It names no step. */
export function offerSpoils(
  ctx: StepContext,
  { parcels, experience = 0 }: { parcels: readonly Parcel[]; experience?: number },
  taken?: LootCounts,
): void {
  laySpoils(ctx, restOf(parcels, taken, ctx.state.offered?.byHand), experience);
  noteOffered(ctx, 'found', parcels);
}

function requireRoom({ state }: StepContext): void {
  if (spoilsIn(state).items.length > MOST_WAITING)
    refuse(`At most ${counted(MOST_WAITING, 'thing')} can wait. Hand some out, or leave them behind.`);
}

/** The parcels are copies from prep, in which a form can change only how many there are of each thing. */
const countParts = (_table: arg.ArgContext, { parcels }: { parcels: Parcel[] }): arg.Part[] =>
  parcels.flatMap((parcel, nth) =>
    parcel.items.map((item, place) =>
      arg.part(`count ${nth} ${place}`, arg.text(upperFirst(item.name)), String(item.count), (text) => {
        const items = parcel.items.with(place, {
          ...item,
          count: readNumber('How many', text, 1, MOST_OFFERED),
        });
        return { parcels: parcels.with(nth, { ...parcel, items }) };
      }),
    ),
  );

export const offer = defineCommand({
  label: 'Experience among the spoils',
  args: {
    parcels: arg.custom(z.array(parcelSchema), countParts, () => []),
    experience: arg.whole('Experience', 0, MOST_OFFERED, {
      schema: z.int().min(0),
      shownIf: (_command, table) => countsExperience(table),
    }),
  },
  insertable: countsExperience,
  decide(ctx, command): void {
    const { system, state } = ctx;
    for (const { design } of command.parcels.flatMap(({ items }) => items))
      if (design) gearCardOf(system, design, state.house);
    if (command.experience > 0 && command.parcels.length === 0 && !system.sheet.experience)
      refuse(`${system.name} counts no experience.`);
    ctx.name(`Offer ${namesOf(command.parcels) || 'experience'}`);
    const parcels = command.parcels.flatMap((parcel) => {
      const rest = restOf([parcel], state.offered?.byHand, state.offered?.found);
      if (rest.length > 0 || parcel.items.length === 0) return rest;
      ctx.forbid(`All that is in ${parcel.name} has been offered already.`);
      return parcel;
    });
    if (!laySpoils(ctx, parcels, command.experience)) refuse('There is nothing in it to hand out.');
    noteOffered(ctx, 'byHand', command.parcels);
    requireRoom(ctx);
  },
});

/** Sums up the waiting spoils, or gives an empty text where there is nothing to hand out. */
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

function layBelongings(ctx: StepContext, body: Body): void {
  const { id, count, items, coins } = body;
  for (const item of items)
    lay(ctx, { ...item, count: item.count * count, id: `${id} ${item.name}`, from: bodyText(body) });
  layCoins(ctx, Object.fromEntries(Object.entries(coins).map(([coin, each]) => [coin, each * count])));
}

/** Adds to the spoils what these creatures carry and wield, and what is on these waiting bodies. */
export const salvage = defineCommand({
  label: 'Searching the bodies',
  args: {
    targets: arg.creatures(),
    bodies: arg.optional(
      arg.creatures('Bodies cleared away', {
        among: ({ state }) => arg.byName(bodiesIn(state)),
        tucked: 'rare',
      }),
    ),
    /** The DM meant every body, whichever an amendment makes those. */
    all: arg.optional(arg.internal(z.boolean())),
  },
  decide(ctx, command): void {
    if (command.all && command.targets.length === 0 && !command.bodies)
      refuse('No fallen foe has anything to take.');
    const bodies = uniq(command.bodies ?? []).map((id) => requireBody(ctx.state, id));
    const foes = bodies.length > 0 && command.targets.length === 0 ? [] : ctx.targets(command.targets);
    ctx.announce(`Search ${allOf([...foes.map(({ name }) => name), ...bodies.map(bodyText)])}`, foes);
    for (const foe of foes) {
      const body = bodyOf(ctx.system, foe);
      if (foe.life === 'up') ctx.forbid(`${foe.name} has not fallen.`);
      if (!hasAnything(body)) refuse(`${foe.name} has nothing to take.`);
      layBelongings(ctx, body);
      strip(ctx, foe);
    }
    for (const body of bodies) {
      layBelongings(ctx, body);
      dropBody(ctx, body);
    }
    requireRoom(ctx);
  },
});
