import type { RawFields } from '#shared/forms/values';
import type { Foe } from '#shared/model/foe';
import { bestiaryOf } from '#shared/prep/bestiary';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withFoes } from '#shared/prep/encounters/foes';
import { blankEncounter } from '#shared/prep/encounters/model';
import { readAbility } from '#shared/systems/craftsmen/ability/vocabulary';
import { played } from './script';

export const PARTY = `campaign craftsmen
add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed icon=knight
add Tobbin party dex=7 con=3 armor=B weapon=1d6,dextrous,one-handed icon=rogue`;

/** A campaign that a script has played, with one encounter of a ready-made foe and no field. */
export function withAmbush(script = PARTY, count = 2, foe = 'goblin') {
  const { game } = played(script);
  const encounters = encountersOf(game);
  const id = encounters.add((id, newId) =>
    withFoes(blankEncounter(id, 'Ambush'), bestiaryOf(game).get(`ready ${foe}`)!, count, null, newId),
  );
  return { game, encounter: encounters.get(id)! };
}

/** A Craftsmen foe with one ability that the tactics play, and two that are only notes. */
export const VAEL: Foe = {
  id: 'vael',
  name: 'Vael',
  traits: { hp: '30', str: '5', weapon: '1d8' },
  abilities: [
    { name: 'Tentacles', hit: '1d10 damage' },
    { name: 'Mind Blast', effect: 'note: everyone near forgets the last minute' },
    { name: 'Charm', effect: 'note: a hero changes sides' },
  ].map((raw) => readAbility(raw as RawFields)),
  tags: [],
  archived: false,
  ours: false,
};
