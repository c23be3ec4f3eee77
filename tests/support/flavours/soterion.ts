import type { Flavour } from './index';

export default {
  setup: `set everyone attack=6 backstab=6 dv=3 health=4 range=3 points=9 silver=1
    set Ada second=4 third=2
    set Bram group=unarmed
    ability everyone Climb attribute=ag rank=3 results="0: slowly; 5: fast"
    ability everyone Sweep recharge=4 hit="1[W] damage, -2 defense, dizzy (save ends)"`,
  options: {
    face: 'west',
    bruise: 'amount=4',
    core: 'by=-3',
    balance: 'feet=20',
    award: 'xp=2000',
    join: 'guild=Warden guild-skills=Balance',
    train: 'balance',
    earn: 'gold=1',
    pay: 'copper=7',
    give: 'drachma=3',
  },
  line: (c) =>
    c.one(
      `backstab ${c.actor()} ${c.anyone()} rear ${c.answers()}`,
      `attack ${c.actor()} ${c.anyone()}`,
      `aid ${c.anyone()} ${c.anyone()}`,
      `use ${c.anyone()} Climb`,
      `use ${c.actor()} Sweep ${c.anyone()}`,
      `notice ${c.targets()}`,
    ),
  mustTell: [
    /: Second Attack$/,
    /: Third Attack$/,
    / backstabs .* for /,
    /loses 1 Core Health/,
    /^Surprised on/,
  ],
} satisfies Flavour;
