import type { Flavour } from './index';

const SPELLS = [
  'Fireball',
  'Bless',
  '"Hold Person"',
  '"Magic Missile"',
  '"Cure Wounds"',
  'Web',
  '"Spirit Guardians"',
  'Sleep',
];

export default {
  setup: `set everyone attack=4 damage=1d8+2 casting=int slots=4,3,3 counters="legendary 2 a turn"
    ability everyone Bite attack=4 range=1 hit="1d6 piercing damage" then-save="str 12" then-failed="grappled (escape 12) (also restrained)"
    ability everyone Flurry sequence="Bite x2"
    ability everyone Parry cost=reaction trigger=is-hit timing=action effect="you +2 ac (for one attack)"
    ability everyone Lash cost=legendary spends=legendary sequence=Bite`,
  line(c) {
    const whom = c.one(c.anyone(), c.anyone(), `at ${c.tile()}`);
    const deed = c.one(
      `cast ${c.actor()} ${c.one(...SPELLS)} ${whom}`,
      `cast ${c.actor()} ${c.one(...SPELLS)} ${whom}`,
      `use ${c.actor()} ${c.one('Bite', 'Flurry')} ${c.anyone()}`,
      `use ${c.anyone()} Lash ${c.anyone()}`,
    );
    return c.one(`overrule ${deed}`, deed, deed, c.one(`house edition ${c.one('2014', '2024')}`, deed));
  },
  mustTell: [
    / hits .* for /,
    /against Bite/,
    /against Fireball/,
    /concentrates on /,
    /spends a slot/,
    /death save/i,
  ],
} satisfies Flavour;
