import { dequal } from 'dequal';
import { resized, type Battlefield } from '../../grid/battlefield';
import { Lane } from '../../log/lane';
import type { Level } from '../../model/dungeon';
import { refuse } from '../../util/refusal';
import { allOf } from '../../util/text';
import type { Campaign } from '../binder';
import { contentsOf, erasedBetween, isOn, partName, withPart } from '../dungeon/map-part';
import { levelPatch } from '../dungeon/patch';
import { editedEncounters, encountersOf, type EncounterEdit } from '../encounters/encounters';
import { headcountOf, MOST_FOES, MOST_WAVES } from '../encounters/foes';
import { levelOver } from '../encounters/ground';
import { withEachMember, type Encounter, type FoeGroup } from '../encounters/model';
import { withGround } from '../encounters/staging';
import { byId, hasAll, missingFrom } from '../lists';
import { paragraphs } from '../prose';
import { idsNeededBy } from '../sharing/bundle';
import type { Description, Loss, LossSource } from './loss';
import { lostText } from './lost-text';

/** How deletions are found and restored in the list of encounters, and within an encounter. */

type Write = (title: string, encounter: Encounter) => void;

const groupText = ({ name, members }: FoeGroup): string =>
  members.length > 1 ? `${members.length} × ${name}` : name;

const sheetOf = (field: Battlefield, { traps }: Encounter): Level => ({ ...levelOver(field), traps });

const describe = (encounter: Encounter): Description => ({
  kind: 'Encounter',
  name: encounter.name,
  text: paragraphs(allOf(encounter.groups.map(groupText)), encounter.readAloud, encounter.notes),
  map: encounter.field ? sheetOf(encounter.field, encounter) : undefined,
});

/** The waves, foes and approaches that an edit removed, and the traps that the encounter had laid in a dungeon's room. */
function lostParts(write: Write, before: Encounter, after: Encounter): Loss<Encounter>[] {
  const waves = missingFrom(after.waves, before.waves, byId);
  const groups = missingFrom(after.groups, before.groups, byId);
  const approaches = missingFrom(after.approaches, before.approaches, byId);
  const traps = before.field ? [] : missingFrom(after.traps, before.traps, byId);
  const names = [
    ...waves.map(({ name }) => name),
    ...groups.map(groupText),
    ...approaches.map(({ label }) => label),
    ...traps.map(({ raw }) => raw.name ?? 'Trap'),
  ];
  if (names.length === 0) return [];

  function restore(title: string, now: Encounter): void {
    const isSameGround = dequal([now.field, now.room?.id], [before.field, before.room?.id]);
    if (traps.length > 0 && !isSameGround)
      refuse(`${now.name} is no longer set in the room where that trap lay.`);
    const allWaves = [...now.waves, ...missingFrom(now.waves, waves, byId)];
    const returning = missingFrom(now.groups, groups, byId).map((group) => ({
      ...withEachMember(group, () => (isSameGround ? {} : { at: null })),
      wave: allWaves.some(({ id }) => id === group.wave) ? group.wave : null,
    }));
    const allGroups = [...now.groups, ...returning];
    if (allWaves.length > MOST_WAVES) refuse(`An encounter has at most ${MOST_WAVES} waves.`);
    if (headcountOf(allGroups) > MOST_FOES) refuse(`An encounter holds at most ${MOST_FOES} foes.`);
    write(title, {
      ...now,
      waves: allWaves,
      groups: allGroups,
      approaches: [...now.approaches, ...missingFrom(now.approaches, approaches, byId)],
      traps: [...now.traps, ...missingFrom(now.traps, traps, byId)],
    });
  }

  const isBack = (now: Encounter): boolean =>
    hasAll(now.waves, waves) &&
    hasAll(now.groups, groups) &&
    hasAll(now.approaches, approaches) &&
    hasAll(now.traps, traps);
  return [{ kind: 'Part of an encounter', name: allOf(names), text: names.join('\n'), isBack, restore }];
}

const isBlank = (field: Battlefield): boolean => dequal(field, resized(null, field.width, field.height));

/**
 * An edit does not keep the order of walls and furniture, so two fields are the same where the patch between them is
 * empty.
 */
const isSameField = (a: Battlefield, b: Battlefield): boolean =>
  Object.keys(levelPatch(levelOver(a), levelOver(b))).every((key) => key === 'id');

/** Whether a field was swapped, generated again or cut down, and not merely drawn on. */
function isReplaced(old: Battlefield, before: Encounter, { field, recipe }: Encounter): boolean {
  if (isBlank(old)) return !field && before.traps.length > 0;
  if (!field || !dequal(recipe, before.recipe) || isBlank(field)) return true;
  const isResized = field.width !== old.width || field.height !== old.height;
  return isResized && !dequal(resized(field, old.width, old.height), old);
}

function lostField(write: Write, field: Battlefield, before: Encounter): Loss<Encounter> {
  function restore(title: string, now: Encounter): void {
    const moved = withGround(now, { field, recipe: before.recipe });
    const groups = moved.groups.map((group) => {
      const old = before.groups.find(({ id }) => id === group.id)?.members;
      return withEachMember(group, (_, nth) => ({ at: old?.[nth]?.at ?? null }));
    });
    const traps = [...before.traps, ...missingFrom(before.traps, moved.traps, byId)];
    write(title, { ...moved, groups, traps, partyAt: before.partyAt });
  }
  return {
    kind: 'Battlefield',
    name: `The field of ${field.width} × ${field.height} tiles`,
    text: '',
    map: sheetOf(field, before),
    isBack: (now) => now.field !== null && isSameField(now.field, field),
    restore,
  };
}

function lostGround(write: Write, before: Encounter, after: Encounter): Loss<Encounter>[] {
  const old = before.field;
  if (!old || (old === after.field && before.traps === after.traps)) return [];
  if (isReplaced(old, before, after)) return [lostField(write, old, before)];
  if (!after.field) return [];
  const sheet = sheetOf(old, before);
  // Rock on a field is something that was drawn, and not floor that was erased.
  const erased = { ...erasedBetween(sheet, sheetOf(after.field, after)), tiles: [] };
  if (contentsOf(erased).length === 0) return [];
  const loss: Loss<Encounter> = {
    kind: 'Part of a map',
    name: partName(erased),
    text: contentsOf(erased).join('\n'),
    map: sheet,
    isBack: (now) => now.field !== null && isOn(sheetOf(now.field, now), erased),
    hasPlace: ({ field }) => field !== null,
    restore(title, now) {
      const { width, height } = now.field ?? old;
      const grown = resized(now.field, Math.max(width, old.width), Math.max(height, old.height));
      const { field, traps } = withPart(sheetOf(grown, now), erased, sheet);
      write(title, { ...now, field, traps });
    },
  };
  return [loss];
}

export function encounterSource(campaign: Campaign): LossSource<Encounter> {
  const encounters = encountersOf(campaign);
  const write: Write = (title, encounter) => encounters.change(encounter.id, title, () => encounter);
  return {
    lane: encounters,
    screen: 'encounters',
    replay() {
      const lane = new Lane<readonly Encounter[], EncounterEdit>({ initial: [], apply: editedEncounters });
      const get = (id: string): Encounter | undefined => lane.state.find((each) => each.id === id);
      return { lane, idsIn: ({ id }: EncounterEdit) => [id], get };
    },
    describe,
    restore: (title, added) => encounters.commit({ title, id: added.id, added }),
    lossesBetween: (before, after) => [
      ...lostParts(write, before, after),
      ...lostGround(write, before, after),
      ...(['notes', 'readAloud'] as const).flatMap((key) =>
        lostText(before, after, {
          read: (encounter) => encounter[key],
          write: (title, encounter, text) => write(title, { ...encounter, [key]: text }),
        }),
      ),
    ],
    needs: (encounter) => idsNeededBy([], [encounter]),
  };
}
