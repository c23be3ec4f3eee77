import type { Step } from '#shared/engine/step';
import { AFFLICTION } from '#shared/features/afflictions/design-type';
import { STORY_KINDS } from '#shared/model/story';
import { copiesIn } from '#shared/prep/gear';
import { foe, hero, offerOfRing, type Move } from './campaign-moves';
import type { Chooser } from './random-play';

/** The words that the prepared campaign keeps for the DM: room names and keys, and what encounters are called. */
const FROM_PREP = [
  'Porch',
  'Larder',
  'Crypt',
  'former priests',
  'The Barrow',
  'rides out',
  'Wave 2',
  'bells',
];
/** The DM's reason for an amendment. */
export const REASON = 'Zq0x';
const MARKER = /Zq\d+x/gi;
/** No other roll has a die of so many sides. */
const SECRET_DIE = 997;

/** How to make a secret of a marker word. The moves are played in a row, and the last may hide what the first made. */
const PLANTINGS: ((c: Chooser, word: string, next: number) => Move[])[] = [
  (_c, word) => [`note The ${word} waits`],
  (_c, word, next) => [`publicly note A ${word}`, `conceal step ${next}`],
  (c, word) => [`overrule attack ${c.anyone()} ${c.anyone()} because ${word}`],
  (_c, word) => [`scene puzzle ${word}`],
  (_c, word) => [`secretly scene puzzle Riddle text=${word}`],
  (_c, word, next) => [`scene puzzle Riddle text=${word}`, `conceal step ${next}`],
  (c, word) => [`add ${c.roll(2)} ${word} ${c.one('foes', 'allies', 'neutral')} hp=30 hidden`],
  (c, word) => [`secretly add ${word} ${c.one('foes hp=30', 'allies hp=30', 'neutral', 'foes lair')}`],
  (_c, word) => [`add ${word} foes hp=30`, `hide ${word}`],
  (c, word, next) => [`add ${word} ${c.one('foes', 'allies', 'neutral')} hp=30`, `conceal step ${next}`],
  (c, word) => [`add ${word} foes hp=30 hidden`, `overrule attack ${word} ${hero(c)} outcome=hit`],
  (c, word) => [
    `add ${word} foes hp=30 hidden weapon=1d6`,
    `overrule improvise ${hero(c)} ${word} hit=disarm outcome=hit`,
    `remove ${word}`,
  ],
  (c, word) => [`secretly condition ${c.targets()} ${word} ongoing=1 by=${foe(c)}`],
  (c, word) => [`secretly condition ${c.anyone()} ${word} for 2 rounds`],
  (c, word, _next, who = c.anyone()) => [`condition ${who} ${word}`, `conceal ${who} ${word}`],
  (c, word, next) => [`condition ${c.targets()} ${word} until fight`, `conceal step ${next}`],
  (c, word) => [offerOfRing(word), `condition ${c.anyone()} ${word}`, c.one('abandon all', undefined)],
  (c, word) => [`secretly count ${hero(c)} ${word} 2 ${c.one('', 'recharge=3')}`],
  (c, word, next) => [`count ${hero(c)} ${word} 2`, `conceal step ${next}`],
  (c, word) => [`secretly condition ${c.anyone()} ${word} save ends while ${c.anyone()} concentrates`],
  (c, word) => [
    `add ${word} foes hp=30 hidden`,
    `condition ${hero(c)} held save ends while ${word} concentrates`,
  ],
  (c, word) => [`secretly gain ${hero(c)} ${word}`],
  (c, word, next) => [`gain ${hero(c)} ${word}`, `conceal step ${next}`],
  (c, word) => [`secretly cast ${c.actor()} ${hero(c)} spell=${word} lasts=9 rounds=1`],
  (c, word) => [{ ...disease(c, word), secret: true }],
  (c, word, next) => [disease(c, word), `conceal step ${next}`],
  (c, word) => [`secretly ${c.one(...STORY_KINDS)} ${c.one(word, `Someone: ${word}`)}`],
  (c, word, next) => [
    { type: 'story', kind: c.one(...STORY_KINDS), title: word, note: 'n1' },
    `conceal step ${next}`,
  ],
  (c, word) => [`remind ${c.one('in 1 round', 'every hour')}: ${word}`, 'wait 1 round'],
  (c, word) => [`remind in 1 round public: ${c.one(`Bells %%${word}%%`, `[[${word}|A monk]] calls`)}`],
  (c, word) => [`secretly buy ${hero(c)} ${word} price=free`],
  (c) => [`secretly roll 1d${SECRET_DIE}`, c.one('note Hush', undefined)],
];

function disease(c: Chooser, name: string) {
  const { raw } = copiesIn(c.table.game, AFFLICTION)[0];
  const patient = c.one(...c.table.state.creatures.filter(({ side }) => side === 'party'));
  const affliction = { ...raw, name, level: '30', speed: '1 hour', spreads: c.one('company', 'nursing') };
  return { type: 'afflict' as const, targets: patient ? [patient.id] : [], affliction, options: {} };
}

/** The names of conditions and counters are shown in lower case. */
const markersIn = (value: unknown) =>
  (JSON.stringify(value).match(MARKER) ?? []).map((word) => word.replace('z', 'Z'));

/** Knows which marker words the players must not see. It goes by what the DM has done, and not by any audience in the state. */
export class PlantedSecrets {
  #count = 0;
  /** Each word, with the id of the step that hid it afterwards, where one did. */
  readonly #kept = new Map<string, string | null>([[REASON, null]]);
  #isDieKept = true;

  get count() {
    return this.#count;
  }

  /** `play` says whether a move was accepted. */
  plant(c: Chooser, play: (move: Move) => boolean) {
    const word = `Zq${++this.#count}x`;
    const { game } = c.table;
    const moves = c.one(...PLANTINGS)(c, word, game.steps.length + 1);
    const hidesAfterwards = /^(conceal|hide) /.test(String(moves[1]));
    if (!play(moves[0])) return;
    // The DM may think of hiding it only once the table has been set aside.
    if (/^conceal step/.test(String(moves[1])) && c.roll(3) === 1) play('pause');
    const played = moves.slice(1).map(play);
    if (!hidesAfterwards) this.#kept.set(word, null);
    else if (played[0]) this.#kept.set(word, game.steps.at(-1)!.id);
  }

  /** The DM has revealed this step, or what it names. */
  release(revealed: unknown) {
    for (const word of markersIn(revealed)) if (word !== REASON) this.#kept.delete(word);
    if (JSON.stringify(revealed).includes(`d${SECRET_DIE}`)) this.#isDieKept = false;
  }

  /** The DM has taken these steps back or replaced them, and with them whatever hiding they did. */
  withdraw(steps: readonly Step[]) {
    for (const [word, hider] of this.#kept) if (steps.some(({ id }) => id === hider)) this.#kept.delete(word);
    // Without the item, a condition of that name is no longer named after anything unknown.
    this.release(steps.filter(({ command }) => command.type === 'offer'));
  }

  /** The secrets that show in something meant for the players. */
  leaksIn(shown: unknown): string[] {
    const text = JSON.stringify(shown);
    return [
      ...markersIn(shown).filter((word) => this.#kept.has(word)),
      ...FROM_PREP.filter((words) => text.includes(words)),
      ...(this.#isDieKept && text.includes(`"sides":${SECRET_DIE}`) ? ['a secret roll'] : []),
    ];
  }
}
