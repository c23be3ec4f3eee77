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
  change(c) {
    const stat = c.one('might', 'might', 'brawn', 'defence', 'speed', 'damage');
    const line = c.one(
      `stat ${stat} default=${c.roll(4)}`,
      `stat ${stat} ${c.one('name=brawn', 'name=might', 'remove', 'min=0 max=2', 'kind=dice', 'kind=text')}`,
      `set ${c.anyone()} ${stat}=${c.roll(5)}`,
      `counter ${c.one('stress', 'grit')} ${c.one(`max=${c.roll(4)}`, 'max=3 starts=full takes=first', 'max=2 takes=type type=fire limit=down', 'back=round', 'name=strain', 'remove')}`,
      `define attack ${c.one('roll=2d6 against=7', `skill=${stat}`, 'goal=under against=12', 'opposed=totals', 'goal=always')}`,
      `define harm ${c.one('damage=1d6+margin', 'armour=1', 'critical=double', 'types="fire, cold"')}`,
      `define health ${c.one('max=12', 'dead-at=-3 below-zero=on', 'bleeds=1', 'foes-die=on', 'name=Wounds short=W counts-up=on')}`,
      `define round ${c.one('order="each round"', 'order=once', 'by=side', 'lowest-first=on', 'points=2', 'surprise=none')}`,
      `define condition ${c.one('prone', 'hexed')} ${c.one('modifiers="-2 attacks"', 'immobile=on', 'damage=1', 'remove')}`,
      `game ${c.one('blank', 'd20', ...c.table.game.system.definable!.starters.map(({ key }) => key))}`,
    );
    return c.roll(8) === 1 ? `${c.one('amend', 'insert')} ${c.step()} ${line}` : line;
  },
  mustTell: [
    /^The game gains the stat/,
    /^The game changes/,
    /^Surprise round/,
    / hits .* for /,
    /against Breath/,
    /concentrates on Hex/,
    / recharges /,
    /^Rally on/,
  ],
} satisfies Flavour;
