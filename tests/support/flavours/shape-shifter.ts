import { abilitiesOn } from '#shared/rules/repertoire';
import type { Flavour } from './index';

export default {
  setup: `set everyone weapon=1d8
    set Ada str=1
    set Bram weapon=1d6,missile
    set foes group=pack
    ability Ada Ward when=pre-encounter uses=1 self ac=2 lasts=fight
    ability Bram Alert when=before-initiative uses=1 self init=5
    ability "Wolf 1" Howl when=after-initiative uses=1 init=-6 rounds=2
    ability Ada Scorch uses=2 damage=2d6 condition=prone lasts=turn
    ability Bram Mend when=after-action uses=1 per=rest heal=1d8
    ability everyone Rend hit="1[W] damage, -1 AC for 2 rounds, ongoing 1 bleeding (save ends)"`,
  line(c) {
    const { state } = c.table.game;
    const active = state.creatures.find(({ id }) => id === state.fight.active);
    const ability = active && c.one(...abilitiesOn(active.sheet));
    if (c.roll(8) === 1) return `house action-windows ${c.one('turn', 'phase')}`;
    if (!ability || !state.fight.beat)
      return c.one(
        `use ${c.actor()} Rend ${c.anyone()}`,
        'attend everyone',
        `attack ${c.actor()} ${c.anyone()} ${c.one('dice 20', 'dice 1,2', 'dice 1,2 answers drop')}`,
      );
    return `${c.one('', 'overrule ')}use "${active.name}" ${ability.name} ${ability.target === 'self' ? '' : c.anyone()}`;
  },
  mustTell: [
    /: before the encounter$/,
    /: before initiative$/,
    /: after initiative$/,
    /: before action$/,
    /: after action$/,
    / uses /,
    /^One roll for /,
    / fumbles$/,
    / hits .* with Rend /,
    / bleeds, /,
    /^Attended on /,
  ],
} satisfies Flavour;
