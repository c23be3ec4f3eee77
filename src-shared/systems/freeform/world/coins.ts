import { minBy } from 'es-toolkit';
import type { Definition } from '../../../model/definition';
import type { Coinage } from '../../../rules/system/purse';

const USUAL_MODEST_SUM = 100;

/** A game that lists no coins has the usual ones. */
export function coinageOf({ coins, names }: Definition): Coinage | undefined {
  if (coins.length === 0) return undefined;
  const renamed = names.flatMap(({ section, name, key }) => {
    const coin = section === 'coins' && coins.find((each) => each.key === key);
    return coin && !coins.some((each) => each.name === name) ? [[name, coin.name] as const] : [];
  });
  return {
    worth: Object.fromEntries(
      coins.toSorted((a, b) => b.worth - a.worth).map((each) => [each.name, each.worth]),
    ),
    renamed: new Map(renamed),
  };
}

/** Loot is measured in the coin that is most like gold, which is worth a hundred of the smallest. */
export const modestSumOf = ({ coins }: Definition): number =>
  minBy(coins, ({ worth }) => Math.abs(Math.log(worth / USUAL_MODEST_SUM)))?.worth ?? USUAL_MODEST_SUM;
