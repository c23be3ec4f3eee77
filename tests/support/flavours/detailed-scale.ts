import type { Flavour } from './index';

export default {
  setup: `set Ada class=F1 level=13 primary=short-sword secondary=knife spare=heavy-crossbow ammo=3
    set Bram level=8 primary=light-crossbow spare=dart ammo=9
    set foes primary=natural primary-damage=1d4 worth=500`,
  options: { cast: 'harm=1d4', touch: 'heal=1d6 unaware', item: 'takes=primary hit=1', task: 'rounds=2' },
  walking: ['move', 'disengage', 'flee'],
  line(c) {
    const way = c.table.state.field ? c.one(`to ${c.tile()}`, c.one('north', 'south-east', 'west')) : '';
    const holder = c.table.report.combatants.find(({ standing }) =>
      /Holding|Overwatch/.test(standing.join()),
    );
    if (holder && holder.name !== c.table.report.active) return `overrule resume "${holder.name}"`;
    return c.one(
      `${c.one('', 'overrule ')}${c.one('engage', 'charge')} ${c.actor()} ${c.anyone()}`,
      `overrule charge ${c.actor()} ${c.anyone()} overbear`,
      `${c.one('', 'overrule ')}${c.one('disengage', 'flee')} ${c.actor()} ${way}`,
      `hold ${c.actor()}`,
      `hold ${c.actor()} overwatch`,
      `parry ${c.anyone()} ${c.one('', 'early', 'ground')}`,
      `next answers ${c.one('dodge', 'brace 2', 'no')}`,
    );
  },
  mustTell: [/: segment 0$/, / reaches /, /(breaks off|flees)$/, / parries/, /: held action$/, / surprise$/],
} satisfies Flavour;
