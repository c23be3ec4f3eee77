import { rewardsWaitingIn } from '#shared/features/spoils/waiting-rewards';
import { tileText } from '#shared/grid/geometry';
import { stageOf } from '#shared/model/state';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { commandToRun } from '#shared/prep/encounters/running';
import { gearIn } from '#shared/prep/gear';
import type { Command } from '#shared/rules/registered';
import type { Chooser } from './random-play';

/** A line, some lines in a row, or a command that only a screen sends. */
export type Move = string | Command | undefined;
export type MoveTable = [weight: number, move: (choose: Chooser) => Move][];

const quoted = (thing?: { name?: string }) => `"${thing?.name ?? 'Nothing'}"`;
export const hero = (c: Chooser) =>
  quoted(c.one(...c.table.state.creatures.filter(({ side }) => side === 'party')));
export const foe = (c: Chooser) =>
  quoted(c.one(...c.table.state.creatures.filter(({ side }) => side === 'foes')));
const spoil = (c: Chooser) => quoted(c.one(...(c.table.state.spoils?.items ?? [])));
const room = (c: Chooser) => `room ${c.roll(5)}`;

function carried(c: Chooser) {
  const owner = c.one(...c.table.state.creatures.filter(({ items }) => items?.length));
  return owner && { owner: quoted(owner), item: quoted(c.one(...owner.items!)) };
}

function explore(c: Chooser) {
  const { state } = c.table;
  const waiting = state.elsewhere.find(({ visit }) => visit);
  if (stageOf(state) === 'fighting') return 'end';
  if (!state.exploration.visit && waiting) return { type: 'resume', paused: waiting.id } as const;
  if (!state.exploration.visit)
    return state.creatures.some(({ side }) => side === 'foes') ? 'remove foes' : 'enter';
  return c.one(
    `march to ${c.one('7,3', '11,3', '3,6', '15,3', '2,13', '19,3')}`,
    `march to ${c.one('11,3', '15,3')}`,
    `marching ${hero(c)}`,
    `open ${c.one('12,3', '3,7', '19,3')} ${c.one('', 'remotely')}`,
    `overrule ${c.one('pick', 'break')} ${hero(c)} 3,7`,
    c.one('lock 12,3', 'unlock 3,7', 'discover 19,3'),
    'search',
    `${c.one('fog', 'unfog')} ${c.one(room(c), '6,3 to 12,3')}`,
    `fog by ${c.one('sight', 'room', 'hand')}`,
    `torch ${c.one('off', '6')}`,
    `rouse room ${c.one(2, 4)}`,
    `plunder room 2`,
    `overrule chest 25,5 ${hero(c)}`,
    c.one('stairs down', 'refresh'),
    'leave',
  );
}

function meetTraps(c: Chooser) {
  const trap = c.one(...c.table.state.traps);
  if (!c.table.state.field) return 'field 6x6';
  if (!trap || c.roll(4) === 1) return `trap lay "Pit trap" ${c.tile()}`;
  const at = tileText(trap.rect);
  return c.one(
    'field off',
    `trap search ${hero(c)}`,
    `overrule trap disarm ${hero(c)} ${at}`,
    `trap spring ${at} on ${c.anyone()}`,
    `trap ${c.one('reset', 'hide', 'reveal', 'remove')} ${at}`,
  );
}

export function offerOfRing(enchantment: string): Command {
  const enchantments = [
    { name: enchantment, text: '', rarity: 'magic' as const, nature: 'useful' as const, fits: [] },
  ];
  const ring = { id: 'ring', name: 'Ring', count: 1, note: '', worth: 900, enchantments };
  const items = [{ ...ring, kind: 'precious' as const, rarity: 'magic' as const }];
  return { type: 'offer', parcels: [{ id: enchantment, name: 'A casket', items }], experience: 0 };
}

function loot(c: Chooser) {
  if (!c.table.state.spoils?.items.length)
    return c.one<Move>(
      'offer Idol worth=90 count=2',
      offerOfRing('Loose Rug'),
      'add Thief foes hp=1\ngain Thief Torch\noverrule salvage Thief',
    );
  return c.one(
    `claim ${hero(c)} ${spoil(c)}`,
    `claim ${hero(c)} ${spoil(c)} count=1`,
    `sell ${spoil(c)}`,
    `${c.one('study', 'identify', 'veil')} ${spoil(c)}`,
    `${c.one('overrule study', 'identify')} Ring`,
    'end\nstudy Ring',
    `abandon ${spoil(c)}`,
    'offer gold=9\ndivide party',
    'offer xp=300\nshare party',
  );
}

function usePack(c: Chooser) {
  const thing = carried(c);
  const gear = quoted(c.one(...gearIn(c.table.game))?.raw);
  const who = hero(c);
  return c.one(
    `gain ${c.anyone()} Torch count=2`,
    `gain ${who} ${gear}\nequip ${who} ${gear}`,
    `coins ${who} gold=3`,
    thing && `lose ${thing.owner} ${thing.item} count=1`,
    thing && `hand ${thing.owner} ${thing.item} to ${who}`,
    thing && `hand ${thing.owner} ${thing.item} to ${who}`,
  );
}

function passTime(c: Chooser) {
  const patient = c.one(
    ...c.table.state.creatures.filter(({ effects }) => effects.some(({ course }) => course)),
  );
  return c.one(
    `afflict ${hero(c)} "${c.one('Grave Rot', 'Miller’s Cough')}" ${c.one('', 'resist')}`,
    `overrule nurse ${hero(c)} ${quoted(patient)}`,
    `overrule nurse ${hero(c)} ${quoted(patient)}`,
    `overrule ${c.one('wait 13 hours', 'camp 8 hours heal=1d6', 'day heal=full')}`,
    `night ${c.table.state.nightOpen ? 'end' : 'start'}`,
    c.table.state.away[0] ? `present ${quoted(c.table.state.away[0])}` : `absent ${hero(c)}`,
  );
}

function runEncounter(c: Chooser): Move {
  const { game, state } = c.table;
  const wave = state.encounter?.waves[0];
  const [reward] = rewardsWaitingIn(state);
  if (reward) return { type: 'reward', origin: reward.origin };
  if (state.encounter?.reward.parcels.length && stageOf(state) === 'setup')
    return 'set foes state=dead\nreward';
  if (wave) return c.one(`wave ${quoted(wave)}`, `wave ${quoted(wave)} off`);
  return commandToRun(game, c.one(...encountersOf(game).all));
}

const stageScene = (c: Chooser) =>
  c.table.state.scene
    ? c.one('scene set difficulty=3', 'group check party target=5', 'scene won', 'overrule scene fight')
    : c.one('scene diplomatic Parley', 'end');

function restateHouseRule(c: Chooser): Command {
  const rule = c.one(...c.table.game.system.houseRules);
  return { type: 'house', key: rule.key, value: String(rule.default) };
}

function veil(c: Chooser) {
  const bearer = c.one(...c.table.state.creatures.filter(({ effects }) => effects.length > 0));
  const verb = c.one('conceal', 'disclose');
  return bearer && c.roll(2) === 1
    ? `${verb} ${quoted(bearer)} ${quoted(c.one(...bearer.effects))}`
    : `${verb} step ${c.step()}`;
}

function playRow(c: Chooser) {
  const start = stageOf(c.table.state) === 'fighting' ? '' : 'start\n';
  return c.one(
    c.one('together foes', `apart ${foe(c)}`),
    `add 2 Rat foes hp=4 together\n${start}next Rat 1\n${c.one('all-attack Rats', `overrule all-attack Rats ${hero(c)}\nnext`)}`,
    `${start}overrule all-attack ${foe(c)} ${hero(c)}`,
  );
}

const improvise = (c: Chooser) =>
  c.one(
    `save ${c.targets()} dc=${c.roll(15)} damage=2d6 ${c.one('', 'type=fire', 'saved=none', 'condition=prone')}`,
    `overrule stunt ${hero(c)} ${c.anyone()} dc=${c.roll(12)} ${c.one('damage=1d6 prone', 'push=2 fall', 'opening hurt=2')}`,
  );

function shop(c: Chooser): Move {
  const stock = { note: 'n1', title: 'The stall', ware: 'rope', count: 3 };
  const creature = c.table.state.creatures[0]?.id ?? '';
  return c.one<Move>(
    `overrule buy ${hero(c)} Lamp 2 price=1`,
    { type: 'buy', creature, item: 'Rope', count: '2', price: 'free', stock },
    { type: 'restock', note: stock.note, title: stock.title },
  );
}

/** What a DM does around the fights. With the lines of `random-play.ts`, these reach every command. */
export const CAMPAIGN_MOVES: MoveTable = [
  [18, explore],
  [4, meetTraps],
  [5, (c) => (c.table.state.field ? c.fieldwork() : 'field 6x6')],
  [2, stageScene],
  [7, loot],
  [3, usePack],
  [6, passTime],
  [2, shop],
  [
    2,
    (c) =>
      c.one(
        'calendar 12 Thaw 1021',
        'calendar real',
        'remind in 2 rounds public: A bell tolls',
        'remind every 3 hours stop: The watch changes',
        'reminder dismiss',
        'reminder remove The watch',
      ),
  ],
  [3, runEncounter],
  [1, veil],
  [1, (c) => (c.table.state.spoils?.items.length ? 'identify Ring' : offerOfRing('Loose Rug'))],
  [2, (c) => c.one('table Omens', 'publicly table Omens', 'bring 2 ghouls')],
  [1, (c) => `stats ${c.one(foe(c), 'Hask')} ${c.one('foes', 'allies')} Ghoul`],
  [1, () => ({ type: 'add', name: 'Hask', count: 1, side: 'neutral', traits: {}, note: 'n1' })],
  [4, playRow],
  [2, improvise],
  [
    2,
    (c) => c.one('met Hask: a monk', 'given A letter', 'found A key', 'reached The ford', 'decided To go on'),
  ],
  [
    1,
    (c) =>
      c.one(
        'add Mule allies hp=9',
        'add Hask neutral',
        'add Cave foes lair init=20',
        `set ${foe(c)} side=allies`,
      ),
  ],
  [1, (c) => `uphold ${c.step()} but heal party 2`],
  [2, ({ table }) => (table.state.elsewhere.length ? 'unpause' : 'pause')],
  [2, ({ table }) => (stageOf(table.state) === 'ended' ? 'new' : 'end')],
  [2, (c) => c.one('add Ghoul', 'update foes', 'auto', `round ${c.roll(9)}`)],
  [2, (c) => c.one<Move>(restateHouseRule(c), 'field off', 'condition Ada chilled\nclear Ada chilled')],
  [1, (c) => c.one('character Wren', `overrule levelup ${hero(c)}`)],
  [
    1,
    (c) =>
      `ability Ada Knack ${c.table.game.system.id === 'craftsmen' ? 'hit="1 damage"' : ''}\nforget Ada Knack`,
  ],
];
