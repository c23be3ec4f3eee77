import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rolledBy } from '#shared/dice/rolls';
import type { Game } from '#shared/engine/game';
import { writeCampaignFile } from '#shared/formats/campaign-file';
import { readShareFile } from '#shared/formats/share-file';
import { bestiaryOf } from '#shared/prep/bestiary';
import { editFoe } from '#shared/prep/bestiary-edits';
import { draftsOf, writeDraft } from '#shared/prep/drafts';
import { dungeonsOf } from '#shared/prep/dungeon/dungeons';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { commandToRun } from '#shared/prep/encounters/running';
import { tablesOf } from '#shared/prep/loot/tables';
import { nightNote, notesOf, startNote, writeNote } from '#shared/prep/notes';
import { parcelsOf } from '#shared/prep/parcels';
import type { ShareKind } from '#shared/prep/sharing/bundle';
import { ownFoesOf, packDungeon, packEncounter, packFoes } from '#shared/prep/sharing/packing';
import { receiptsOf } from '#shared/prep/sharing/receipts';
import { unpack } from '#shared/prep/sharing/unpacking';
import { designsOf, kindsOf } from '#shared/prep/workshop';
import { usualAnswers } from '#shared/rules/questions';
import { systemOf, SYSTEMS } from '#shared/systems/registry';
import { withActivities } from '#shared/upgrade/format-1-activities';
import { withDesignsUpgraded } from '#shared/upgrade/format-1-designs';
import { flavourOf } from '../support/flavours';
import { fileOf, PICTURES, prepared } from '../support/prepared';
import { Chooser, playEvening } from '../support/random-play';
import { trapFrom, withTrapActivities } from '#shared/upgrade/format-1-traps';
import type { DesignBody } from '#shared/model/design';
import { seededRoller } from '../support/seeded';
import { shapeOf } from '../support/shape';
import { tableOf } from '../support/table';
import { range } from '../support/values';

/** All that the app reads of a campaign, but for what every campaign starts with. */
export const stateOf = (game: Game) => ({
  play: game.state,
  motions: [...game.disputes.latestEvents],
  foes: ownFoesOf(game),
  notes: notesOf(game).all,
  designs: kindsOf(game.system).flatMap(({ key }) => designsOf(game, key).all.filter(({ source }) => source === 'yours')),
  dungeons: dungeonsOf(game),
  encounters: encountersOf(game).all,
  parcels: parcelsOf(game).all,
  tables: tablesOf(game).all,
  drafts: draftsOf(game).all,
  imports: receiptsOf(game).all,
});

const NAMES_SINCE_FORMAT_1 = { tallies: 'counters', posture: 'combatState', written: 'raw', lurker: 'roomFoe', fates: 'foeStatuses', scars: 'levelChanges', lifting: 'fogMode' };

/** A `.state` file under today's names, with its typed abilities read, and without the list by which format 1 numbered foes. `foesSeen` has taken its place. */
export function expectedIn(json: string, { format, system }: { format: number; system: string }) {
  if (format > 1) return JSON.parse(json) as Record<string, object>;
  const renamed = Object.entries(NAMES_SINCE_FORMAT_1).reduce((text, [was, now]) => text.replaceAll(`"${was}":`, `"${now}":`), json);
  const state: unknown = JSON.parse(renamed, (key, value: unknown) => (key === 'sighted' ? undefined : value));
  const rules = systemOf(system);
  const upgraded = withTrapActivities(rules, withActivities(rules.combat.activities.terms, state)) as Record<string, object>;
  // The Workshop's designs are listed here without their kind. The one trap among them names an affliction.
  upgraded.designs &&= (upgraded.designs as DesignBody[]).map((design) => (design.raw.affliction ? { ...design, ...trapFrom(rules, design.raw) } : design));
  if (!upgraded.drafts) return upgraded;
  return { ...upgraded, drafts: (withDesignsUpgraded(rules, 'drafts', { put: upgraded.drafts }) as { put: object }).put };
}

/** What a new campaign has once it has imported the file. */
export function arrivalOf(kind: ShareKind, text: string) {
  const { game } = tableOf((JSON.parse(text.split('\n')[0]) as { system: string }).system);
  const file = readShareFile(text, { kind, system: game.system, house: game.state.house });
  const { id } = unpack(game, file);
  const again = kind === 'bestiary' ? packFoes(game, ownFoesOf(game)) : { dungeon: packDungeon, encounter: packEncounter }[kind](game, id);
  return { contents: JSON.parse(shapeOf(again)) as unknown, pictures: Object.keys(file.pictures) };
}

function campaignOf(system: string): Game {
  const { table, game, inRoom, onField, king } = prepared(system);
  editFoe(game, king, { hp: '15' });
  bestiaryOf(game).undo();
  bestiaryOf(game).redo();
  writeNote(game, { ...nightNote(1), text: 'They went *down*.' });
  writeDraft(game, 'new trap', { design: { raw: { name: 'Scythe', damage: 'lots' }, over: null } });
  writeDraft(game, 'character new', { sketch: { looks: { name: 'Wren' }, plan: { choices: {}, picks: {} }, writing: null } });
  const long = startNote(game);
  for (const ending of ['', ' It did not end well.']) writeNote(game, { ...notesOf(game).get(long)!, text: `${'The king was buried with his bells. '.repeat(5)}${ending}` });
  writeDraft(game, 'scene', { form: { typed: { title: 'The toll' } } });
  writeDraft(game, 'field foe hp', { field: { text: '1x', problem: 'HP is a number.' } });
  unpack(game, packEncounter(game, onField));
  encountersOf(game).remove(onField);
  encountersOf(game).undo();

  table.play('night start\nenter\nmarch to 7,3\ntrap spring 9,3 on Maren\nopen 12,3 remotely');
  game.play(commandToRun(game, encountersOf(game).get(inRoom)!), rolledBy(seededRoller(2)), usualAnswers);
  table.play('start\ndamage "Ghoul 1" 5\nnext\noverrule attack Maren "Ghoul 2"\nwave "Wave 2"');
  table.play(`contest ${game.steps.length}\ncontest ${game.steps.length - 1}\nuphold ${game.steps.length} because it stands`);
  table.amend('damage "Ghoul 1" 5', 'damage "Ghoul 1" 3');
  table.play('secretly condition Maren cursed ongoing=1 until fight\ncondition Tobbin hexed\nconceal Tobbin hexed\npause\nunpause');
  table.play('gain "Ghoul 2" Key\ndamage "Ghoul 2" 99\nremove "Ghoul 2"\nsecretly gain Maren Locket');
  table.play('heal Maren 2\nundo\nredo\nend\nplunder room 2\noffer Idol worth=90\nclaim Tobbin Idol\nnote Golden tags=old');
  return game;
}

/** A fight that is mostly actions, so that deciding it again meets many of the game's rules. */
function eveningOf(system: string): Game {
  const table = playEvening(system, { seed: 1, field: true, opening: 'surprise foes', choices: [] }).table.reloaded();
  const c = new Chooser(table.play('set everyone max=200 hp=200\nstart'), seededRoller(1));
  const moves = [() => c.action(), () => `overrule ${c.action()}`, () => `overrule ${c.action()}`, () => flavourOf(system).line?.(c) ?? c.action(), () => 'next', () => c.condition()];
  for (const move of range(1, 260).map(() => c.one(...moves))) table.attempt(move());
  return table.game;
}

/** Writes `EDITION`'s files where they are missing. One that exists is never written again. */
export function recordMissing(edition: string): void {
  const record = (name: string, extension: string, make: () => [file: string, state: unknown]) => {
    const path = join(import.meta.dirname, `${name}.${edition}`);
    if (existsSync(`${path}.${extension}`)) return;
    const [file, state] = make();
    writeFileSync(`${path}.state`, `${JSON.stringify(state)}\n`, { flag: 'wx' });
    writeFileSync(`${path}.${extension}`, file, { flag: 'wx' });
  };
  const campaignFile = (game: Game, pictures = {}): [string, unknown] => [
    writeCampaignFile({ name: 'Golden', system: game.system.id, records: game.journal.records, pictures }),
    stateOf(game),
  ];
  for (const { id: system } of SYSTEMS) {
    record(system, 'retcon', () => campaignFile(campaignOf(system), PICTURES));
    record(`${system}.evening`, 'retcon', () => campaignFile(eveningOf(system)));
  }
  const { game, dungeon, onField } = prepared(SYSTEMS[0].id);
  for (const bundle of [packDungeon(game, dungeon), packEncounter(game, onField), packFoes(game, ownFoesOf(game))])
    record(bundle.kind, 'retshare', () => [fileOf(bundle), arrivalOf(bundle.kind, fileOf(bundle))]);
}
