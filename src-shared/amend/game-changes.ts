/**
 * The Game editor saves whole sections, with all that the DM left alone in them. Played again as it stands, such a step
 * would take back an amendment of an earlier change, so only what it changed is laid over the amended game.
 */

import type { RawFields } from '../forms/values';
import { isList, rawOf, SECTION_NAMES, type RawDefinition } from '../model/definition';
import type { PlayState } from '../model/state';
import type { Command } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { sameData } from '../util/same-data';

/** One thing as the step found it, as the step left it, and as the amendment now has it before the step. */
interface Versions<Thing> {
  found: Thing;
  saved: Thing;
  amended: Thing;
}

function mergedForm({ found, saved, amended }: Versions<RawFields>): RawFields {
  const fields = Object.keys({ ...saved, ...amended }).flatMap((key) => {
    const text = saved[key] === found[key] ? amended[key] : saved[key];
    return text === undefined ? [] : [[key, text]];
  });
  return Object.fromEntries(fields);
}

/** An entry without a name, such as a result band, is known by all that it holds. */
const idOf = (entry: RawFields): string => entry.key ?? entry.name ?? entry.title ?? JSON.stringify(entry);

function mergedList({ found, saved, amended }: Versions<RawFields[]>): RawFields[] {
  const among = (entries: RawFields[], entry: RawFields): RawFields | undefined =>
    entries.find((other) => idOf(other) === idOf(entry));
  const merged = saved.flatMap((entry): RawFields[] => {
    const was = among(found, entry);
    const now = among(amended, entry);
    if (was && now) return [mergedForm({ found: was, saved: entry, amended: now })];
    return was && sameData(was, entry) ? [] : [entry];
  });
  for (const [place, entry] of amended.entries())
    if (!among(found, entry) && !among(saved, entry)) merged.splice(place, 0, entry);
  return merged;
}

/** A `define` as it was meant on the amended table. One that replaces the whole game, as a file does, stays as it is. */
export function withOwnChanges(
  { definable }: RuleSystem,
  played: PlayState,
  amended: PlayState,
  command: Command,
): Command {
  if (command.type !== 'define' || !definable) return command;
  const sections = SECTION_NAMES.filter((name) => command.changes[name]);
  if (sections.length === SECTION_NAMES.length) return command;
  const before = definable.definitionIn(played);
  const found = rawOf(before);
  const now = rawOf(definable.definitionIn(amended));
  const moved = sections.filter((name) => !sameData(found[name], now[name]));
  if (moved.length === 0) return command;
  const saved = rawOf(definable.read(command.changes, before).definition);
  const merged: RawDefinition = Object.fromEntries(
    moved.map((name) => [
      name,
      isList(name)
        ? mergedList({ found: found[name], saved: saved[name], amended: now[name] })
        : mergedForm({ found: found[name], saved: saved[name], amended: now[name] }),
    ]),
  );
  return { ...command, changes: { ...command.changes, ...merged } };
}
