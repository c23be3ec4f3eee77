/** Takes in stat blocks and spells with nobody to ask, as a script and the command line do, and says what came of it. */

import { compact, partition } from 'es-toolkit';
import { specimenOf } from '../features/roster/foe-sheet';
import type { Values } from '../forms/values';
import type { Campaign } from '../prep/binder';
import { LONGEST_PROSE } from '../prep/notes';
import { blocksIn, problemWith } from '../prep/pasting/blocks';
import { isStored, planPaste, storePaste, type Planned } from '../prep/pasting/plan';
import { playedOf, playedOfAll, type Played } from '../rules/activity-text/played';
import type { ReadEntry, ReadFoe, Reading, ReadingFigures } from '../rules/system/reader';
import type { RuleSystem } from '../rules/system/system';
import { refuse } from '../util/refusal';
import { withCommas } from '../util/text';
import { reportOnAction, type ActionReport } from './action-report';
import { totalsOf } from './csv-totals';
import type { FoeReport } from './import-foes';

interface SpellReport {
  name: string;
  level: number;
  played: Played;
}

export interface BlocksReport {
  foes: FoeReport[];
  spells: SpellReport[];
  figures?: ReadingFigures;
  warnings: string[];
}

/** One report for each entry, however many abilities came of it. A list of spells has no figures of its own. */
function reportOnEntry({ combat, content }: RuleSystem, { design }: ReadFoe, entry: ReadEntry): ActionReport {
  const abilities = design.abilities.filter(({ name }) => entry.abilities.includes(name));
  const name = entry.name.replace(/ ?\(.*\)$/, '') || entry.name;
  const own = abilities.filter(
    (ability) => ability.name === name || content.spells?.levelOf(ability) === undefined,
  );
  const first = own.find(({ test }) => test) ?? own[0] ?? { name };
  const report = reportOnAction(combat.activities.terms, first);
  // A save that the DM sets off is an ability of its own, after the attack that it belongs to.
  const saveDc = report.saveDc ?? own.find(({ test }) => test === 'save')?.dc ?? null;
  return { ...report, name, saveDc, played: playedOfAll(abilities), section: entry.section };
}

export function reportOnFoe(system: RuleSystem, house: Values, foe: ReadFoe): FoeReport {
  const { design, entries, note } = foe;
  const totals = totalsOf(system, house, { ...design, id: '', archived: false, ours: false });
  const reports = entries.filter((entry) => entry.name).map((entry) => reportOnEntry(system, foe, entry));
  const [traits, actions] = partition(
    reports,
    ({ section }) => section === system.content.reader?.traitsHeading,
  );
  const stated = (key: 'ac' | 'speed'): number | null =>
    key in design.traits ? (totals[key] ?? null) : null;
  return {
    name: design.name,
    hp: specimenOf(system, { ...design, abilities: [] }).maxHp,
    ac: stated('ac'),
    speed: stated('speed'),
    initiative: totals.initiative ?? null,
    actions,
    traits,
    tags: design.tags,
    notes: note,
  };
}

function warningsOn({ design: { name }, fate, problem, note, warnings }: Planned): string[] {
  if (fate === 'bad') return [`“${name}” is left out. ${problem}`];
  return compact([
    ...warnings,
    fate === 'repeated' && 'A later one of the same name takes its place.',
    note.length > LONGEST_PROSE && `Its note is cut short at ${withCommas(LONGEST_PROSE)} characters.`,
  ]).map((warning) => `${name}: ${warning}`);
}

/** Each takes the place of any that has its name, built in or not. Those that the campaign refuses are left out and named. */
export function importBlocks(campaign: Campaign, house: Values, reading: Reading): BlocksReport {
  const { system } = campaign;
  const blocks = blocksIn(system, reading).map((block, nth) => ({
    ...block,
    key: String(nth),
    problem: problemWith(system, block.kind, block.design),
  }));
  const plan = planPaste(campaign, blocks, { mended: {}, leftOut: [] });
  const warnings = [...reading.warnings, ...plan.flatMap(warningsOn)];
  if (!plan.some(isStored)) refuse(warnings[0] ?? 'No stat block or spell was found in it.');
  storePaste(campaign, plan.filter(isStored), 'bestiary');

  const isSound = (_read: unknown, nth: number): boolean => plan[nth]?.fate !== 'bad';
  const foes = reading.foes.filter(isSound);
  const spells = reading.spells.filter((spell, nth) => isSound(spell, reading.foes.length + nth));
  const unreadFoes = (reading.unreadFoes ?? 0) + reading.foes.length - foes.length;
  return {
    foes: foes.map((foe) => reportOnFoe(system, house, foe)),
    spells: spells.map(({ activity, level }) => ({ name: activity.name, level, played: playedOf(activity) })),
    figures: system.content.reader?.figuresOf({ foes, spells, warnings, unreadFoes }),
    warnings,
  };
}
