import { upperFirst } from 'es-toolkit';
import { MOST_COINS } from '../../features/inventory/purse';
import { defineFields } from '../../forms/define';
import { eachOf, int, text } from '../../forms/specs';
import type { StepContext } from '../../rules/context';
import { defineAction, type Action, type Use } from '../../rules/system/actions';
import type { Forecast } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { COINS, fewestCoins, purseOf, purseText, tenderFor, worthOf, type Purse } from './coins';
import { changeSheet, type Character, type Sheet } from './sheet';
import { requireOneTarget } from './skill-action';

const AMOUNT = eachOf(COINS, (coin) => int(upperFirst(coin), 0, MOST_COINS, { default: 0, blank: '0' }));

function requireSome(amount: Purse): Purse {
  return worthOf(amount) > 0 ? amount : refuse('Say how much, such as drachma=5.');
}

function receive(ctx: StepContext<Sheet>, owner: Character, amount: Purse): void {
  const { purse: held } = ctx.creature(owner.id).sheet;
  const purse = purseOf((coin) => held[coin] + amount[coin]);
  if (COINS.some((coin) => purse[coin] > MOST_COINS))
    refuse(`${owner.name}’s purse cannot hold so many coins.`);
  changeSheet(ctx, owner, { purse });
}

/** The coins that change hands. A purse that holds the very coins named pays with those. */
function dealFor({ name, sheet: { purse } }: Character, price: Purse): { tender: Purse; change: Purse } {
  if (worthOf(purse) === 0) refuse(`${name} has no money.`);
  if (worthOf(purse) < worthOf(price)) refuse(`${name} has only ${purseText(purse)}.`);
  const tender = COINS.every((coin) => purse[coin] >= price[coin]) ? price : tenderFor(purse, worthOf(price));
  return { tender, change: fewestCoins(worthOf(tender) - worthOf(price)) };
}

function spend(
  ctx: StepContext<Sheet>,
  payer: Character,
  price: Purse,
  text: string,
  payee?: Character,
): void {
  const { tender, change } = dealFor(payer, price);
  const purse = purseOf((coin) => payer.sheet.purse[coin] - tender[coin] + change[coin]);
  changeSheet(ctx, payer, { purse });
  ctx.name(text);
  ctx.tell({
    text,
    about: payee ? [payer.id, payee.id] : [payer.id],
    breakdown: [
      [
        { label: `Hands over ${purseText(tender)}` },
        ...(worthOf(change) > 0 ? [{ label: `Gets back ${purseText(change)}` }] : []),
        { label: `Has ${purseText(purse)} left` },
      ],
    ],
  });
}

const forecast = (_state: unknown, { actor }: Pick<Use<Sheet>, 'actor'>): Forecast => ({
  chance: null,
  summary: `${actor.name} has ${purseText(actor.sheet.purse)}`,
  bonuses: [],
});

export const earn: Action<Sheet> = defineAction({
  key: 'earn',
  label: 'Earn money',
  help: 'Puts these coins in each one’s purse.',
  targeted: true,
  collective: true,
  options: defineFields(AMOUNT),
  perform(ctx, { targets, options }) {
    const amount = requireSome(options);
    const verb = targets.length > 1 ? 'each get' : 'gets';
    ctx.announce(`${namesOf(targets)} ${verb} ${purseText(amount)}`, targets);
    for (const target of targets) receive(ctx, target, amount);
  },
});

export const pay: Action<Sheet> = defineAction({
  key: 'pay',
  label: 'Pay',
  help: 'Pays a price from the purse, and takes the change.',
  targeted: false,
  options: defineFields({ ...AMOUNT, for: text('For', 80, { blank: 'anything' }) }),
  forecast,
  perform(ctx, { actor, options }) {
    const price = requireSome(options);
    const purpose = options.for ? ` for ${options.for}` : '';
    spend(ctx, actor, price, `${actor.name} pays ${purseText(price)}${purpose}`);
  },
});

export const give: Action<Sheet> = defineAction({
  key: 'give',
  label: 'Give money',
  help: 'Moves money to another’s purse, breaking a coin where it must.',
  targeted: true,
  options: defineFields(AMOUNT),
  forecast,
  perform(ctx, use) {
    requireOneTarget(use);
    const { actor, targets, options } = use;
    const payee = targets.find(({ id }) => id !== actor.id) ?? refuse('Choose someone else to give it to.');
    const amount = requireSome(options);
    spend(ctx, actor, amount, `${actor.name} gives ${payee.name} ${purseText(amount)}`, payee);
    receive(ctx, payee, amount);
  },
});
