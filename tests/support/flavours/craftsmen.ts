import type { Flavour } from './index';

export default {
  setup: `set everyone weapon=1d6
    ability everyone Gust recharge=4 area="blast 3 by 2" hit="1d4 damage, push 2" miss="half damage"
    ability everyone Mire area="area 2 within 5" catches=everyone zone="1 true damage, difficult terrain, push 1" lasts="for 2 rounds"
    ability everyone Hook range=4 first="you shift 1" hit="pull 3, grapple"
    ability Ada Riposte trigger=is-hit hit="1 damage, stumble"
    set everyone counters="grit 2 a round"
    ability everyone Hex concentration spends="1 grit" range=6 save=willpower dc=9 failed="dazed (save ends), gains 1 doom"
    ability everyone Guard stance cost=minor effect="+1 evasion, -1 speed"`,
  options: {
    climb: 'difficulty=0',
    acrobatics: 'difficulty=0',
    insight: 'difficulty=3',
    lift: 'pounds=150',
    fall: 'damage=1d4',
    throw: 'heavy bulk=2',
    customs: 'difficulty=3',
    swipe: 'difficulty=3 secret',
    picklock: 'difficulty=3 pick=yes',
    recall: 'difficulty=3',
    navigate: 'difficulty=3 map built',
    profession: 'difficulty=3',
    scavenge: 'difficulty=0',
    supplies: 'difficulty=0',
    hunt: 'difficulty=0',
    award: 'trickery points=2',
  },
  walking: ['move', 'shift', 'climb', 'acrobatics'],
  line(c) {
    const fallen = c.table.state.creatures.find(({ life }) => life === 'dying');
    if (fallen && c.roll(2) === 1) return `heal "${fallen.name}" 12`;
    if (c.table.state.scene && c.roll(2) === 1) return 'group intimidate party difficulty=5';
    if (c.roll(5) === 1)
      return c.one(
        'overrule group hunt party difficulty=2',
        `group intimidate party against ${c.anyone()}`,
        `lie ${c.anyone()} foes`,
      );
    if (c.roll(4) === 1) return `overrule use ${c.actor()} ${c.one('Hex', 'Hook')} ${c.anyone()}`;
    if (c.roll(7) === 1)
      return c.one(
        `forget ${c.anyone()} Riposte`,
        c.one(
          `levelup ${c.anyone()} from=str to=con`,
          'character Wren con=2 templates=Undead weapon=Quarterstaff',
        ),
        `ability ${c.targets()} Riposte trigger=is-hit hit="1 damage"`,
      );
    const use = `${c.one('', 'overrule ')}use ${c.actor()} ${c.one('Gust', 'Mire', 'Hook', 'Riposte', 'Guard')}`;
    return `${use} ${c.one(`${c.anyone()} ${c.answers()}`, c.anyone(), `at ${c.tile()}`, '')}`;
  },
  mustTell: [
    /^Surprise round/,
    /with Gust/,
    /with Hook/,
    /against Hex/,
    /attack of opportunity/,
    /brings back/,
    /^Group Intimidate/,
    /^Scene: /,
  ],
} satisfies Flavour;
