/** Makes the verb of a command whose words are simply its arguments, in their order. */

import { kebabCase, partition } from 'es-toolkit';
import { COMMAND_TYPES, COMMANDS } from '../engine/commands';
import { segmentsThrough } from '../features/map-editing/painting';
import { findChoice, findField, readFields, readNumber, type FormField } from '../forms/fields';
import { INITIAL_STATE } from '../model/state';
import { lookUp, type Arg, type ArgContext } from '../rules/commands/args';
import type { PlainVerb } from '../rules/commands/define';
import type { Command } from '../rules/registered';
import { refuse } from '../util/refusal';
import { heroesNamed, readCreature, readTargets, takeCreature, withAbsent } from './creatures';
import { requireNothing, takeOptions } from './options';
import { pick } from './suggest';
import { readPoint, readRect, readTile, withoutFiller } from './tiles';
import type { OwnVerb } from './verb';
import { isKeyword, joined, type Word } from './words';

interface Reading {
  table: ArgContext;
  example: string;
  /** The arguments that have been read. */
  command: object;
  /** How many arguments are still to come. Each needs a word, and the last takes all that are left. */
  later: number;
}

/** Reads one argument off the front of the words, and gives the words that are left. */
function takeArg(arg: Arg, words: Word[], { table, example, command, later }: Reading): [unknown, Word[]] {
  const take = (count: number, read: (own: Word[]) => unknown): [unknown, Word[]] => [
    read(words.slice(0, count)),
    words.slice(count),
  ];
  const one = later > 0 ? 1 : words.length;
  const many = Math.max(0, words.length - later);
  const state = 'absent' in arg && arg.absent ? withAbsent(table.state) : table.state;
  switch (arg.kind) {
    case 'creature': {
      const [creature, rest] = later > 0 ? takeCreature(state, words) : [readCreature(state, words), []];
      return [creature.id, rest];
    }
    case 'creatures':
      return take(many, (own) => (arg.partyIfEmpty ? heroesNamed : readTargets)(state, own));
    case 'text':
      return take(one, joined);
    case 'whole':
      return take(one, (own) => readNumber(arg.label, joined(own), arg.min, arg.max));
    case 'choice':
      return take(one, (own) => {
        const choices = lookUp(arg.choices, table, command);
        const labels = choices.map(({ label }) => label);
        const byLabel = (): string => pick(labels, joined(own), `${arg.label} cannot be`);
        return (findChoice(choices, joined(own)) ?? choices[labels.indexOf(byLabel())])?.value;
      });
    case 'tile': {
      const [first, ...rest] = withoutFiller(words);
      return [readTile(first), rest];
    }
    case 'tiles':
      return take(many, (own) => withoutFiller(own).map(readTile));
    case 'rect':
      return take(many, readRect);
    case 'segments':
      return take(many, (own) => {
        const segments = segmentsThrough(withoutFiller(own).map(readPoint));
        return segments.length > 0 ? segments : refuse(`Give both ends, as in: ${example}.`);
      });
    case 'toggle':
    case 'options':
    case 'custom':
    case 'copy':
    case 'internal':
      throw new Error(
        `“${example}” cannot read an argument of the kind ${arg.kind} from its place in a line.`,
      );
  }
}

function plainVerb(type: Command['type'], { fixed = {}, filler = [], ...verb }: PlainVerb): OwnVerb {
  const isLeftOut = ({ isOptional, kind, tucked }: Arg): boolean =>
    !!isOptional && (tucked === 'rare' || kind === 'copy' || kind === 'internal');
  const args = Object.entries(COMMANDS[type].args).filter(([key, arg]) => !(key in fixed || isLeftOut(arg)));
  const [keyed, placed] = partition(args, ([, { kind }]) => kind === 'options' || kind === 'toggle');
  const fieldsOf = ([key, arg]: [string, Arg], table: ArgContext): readonly FormField[] =>
    arg.kind === 'options'
      ? lookUp(arg.fields, table, fixed)
      : [{ key: kebabCase(key), label: arg.label, kind: 'toggle' }];
  const fieldsAt = (table: ArgContext): FormField[] => keyed.flatMap((each) => fieldsOf(each, table));
  const first = placed[0]?.[1];
  // A list of targets cannot be empty, so its first word is a name even where it is also an option.
  const names = first?.kind === 'creatures' && !first.partyIfEmpty ? 1 : 0;

  return {
    names: placed.some(([, { kind }]) => kind === 'creature' || kind === 'creatures'),
    fields: (system) => fieldsAt({ system, state: INITIAL_STATE }),
    ...verb,
    read(all, table) {
      const meant = all.filter((word) => !isKeyword(word, ...filler));
      const [unread, options] = keyed.length > 0 ? takeOptions(fieldsAt(table), meant, names) : [meant, {}];
      const command: Record<string, unknown> = { type };
      let words = unread;
      for (const [at, [key, arg]] of placed.entries()) {
        if (arg.isOptional && words.length === 0) break;
        const later = placed.length - at - 1;
        [command[key], words] = takeArg(arg, words, { table, example: verb.example, command, later });
      }
      requireNothing(words);
      for (const [key, arg] of keyed) {
        const fields = fieldsOf([key, arg], table);
        const own = Object.fromEntries(Object.entries(options).filter(([name]) => findField(fields, name)));
        command[key] = arg.kind === 'options' ? own : (readFields(fields, own)[kebabCase(key)] ?? false);
      }
      return { ...command, ...fixed } as Command;
    },
  };
}

export const PLAIN_VERBS: readonly OwnVerb[] = COMMAND_TYPES.flatMap((type) =>
  [COMMANDS[type].verb ?? []].flat().map((verb) => plainVerb(type, verb)),
);
