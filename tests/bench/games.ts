import { runScript } from '#shared/language/script';
import { Journal } from '#shared/log/journal';

export function seededRoller(seed = 1) {
  let state = seed;
  return (sides: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides) + 1;
  };
}

export function gameFrom(script: string) {
  const result = runScript(script, new Journal({ campaign: 'bench', now: Date.now }), seededRoller());
  if (result.kind === 'refusal') throw new Error(`Line ${result.line}: ${result.text}`);
  return result.game;
}

/** Four against four, with so many hit points that nobody drops. */
export const LONG_FIGHT = `campaign craftsmen
add 4 Hero party hp=1000000 str=6 weapon=1d10,strong
add 4 Goblin foes hp=1000000 dex=4 weapon=1d6,dextrous
start`;
