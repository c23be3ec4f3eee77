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
    ability Bram Mend when=after-action uses=1 per=rest heal=1d8`,
  line(c) {
    const { system, state } = c.table.game;
    const active = state.creatures.find(({ id }) => id === state.fight.active);
    const ability = active && c.one(...system.sheet.abilities!.of(active.sheet));
    if (c.roll(8) === 1) return `house action-windows ${c.one('turn', 'phase')}`;
    if (!ability || !state.fight.beat)
      return c.one(
        'attend everyone',
        `attack ${c.actor()} ${c.anyone()} ${c.one('dice 20', 'dice 1,2', 'dice 1,2 answers drop')}`,
      );
    return `${c.one('', 'overrule ')}use "${active.name}" ${ability.name} ${ability.self ? '' : c.anyone()}`;
  },
  mustTell: [
    /: before the encounter$/,
    /: before initiative$/,
    /: after initiative$/,
    /: before action$/,
    /: after action$/,
    / plays /,
    /^One roll for /,
    / fumbles$/,
    / critically hits /,
    / bleeds, /,
    /^Attended on /,
  ],
} satisfies Flavour;
