import type { Flavour } from './index';

export default {
  setup: `set everyone damage=1d6 counters="grit 2 a round"
    ability everyone Breath recharge=5 area="cone 3" save=dex dc=12 failed="1d6 fire damage" saved="half damage"
    ability everyone Hex concentration save=wis dc=14 failed="condition hexed (save ends), -2 attacks, gains 1 doom"
    ability everyone Rally spends="1 grit" target=ally effect="+1d4 to saves until you drop"`,
  line(c) {
    const use = `${c.one('', 'overrule ')}use ${c.actor()} ${c.one('Breath', 'Hex', 'Hex', 'Rally')}`;
    return `${use} ${c.one(c.anyone(), c.anyone(), `at ${c.tile()}`)}`;
  },
  mustTell: [
    /^Surprise round/,
    / hits .* for /,
    /against Breath/,
    /concentrates on Hex/,
    / recharges /,
    /^Rally on/,
  ],
} satisfies Flavour;
