/** Words the parts of an activity: as phrases that read back as the same parts, and for a card. */

import { compact, upperFirst } from 'es-toolkit';
import type { Amount, Part } from '../../model/activity';
import { modifierText, resistanceText } from '../../model/modifier';
import type { OwnPart, Terms } from '../system/terms';
import { distanceText } from './distances';
import { lastsText } from './durations';
import { nameText } from './quoted-names';
import { remarksOn } from './remarks';

export const ownPartOf = ({ parts }: Terms, part: Part): OwnPart | undefined =>
  part.kind === 'own' ? parts?.find(({ name }) => name === part.name) : undefined;

export function amountText({ formula, weapons, stat }: Amount): string {
  const terms = compact([
    weapons && `${weapons}[W]`,
    (formula !== '0' || !(weapons ?? stat)) && formula,
    stat,
  ]);
  return terms.join(' + ');
}

function coreText(terms: Terms, part: Part): string {
  const you = (verb: string = ''): string => (part.self ? `you ${verb}` : '');
  switch (part.kind) {
    case 'damage': {
      const times = { 2: 'double', 3: 'triple' }[part.times ?? 1];
      return (
        you('take ') +
        compact([times, amountText(part.amount), part.true && 'true', part.type, 'damage']).join(' ')
      );
    }
    case 'half':
      return `${you('take ')}half damage`;
    case 'heal':
      return `${you()}heal ${amountText(part.amount)}`;
    case 'temp':
      return `${you('gain ')}${amountText(part.amount)} temporary HP`;
    case 'condition':
      if (part.ongoing) return `${you('take ')}ongoing ${part.ongoing} ${nameText(part.name)}`;
      return terms.conditions.includes(part.name)
        ? you('are ') + part.name
        : `${you('gain ')}condition ${nameText(part.name)}`;
    case 'clear':
      return `${part.self ? 'you end' : 'ends'} ${nameText(part.name)}`;
    case 'modifier':
      return you() + modifierText(part.modifier);
    case 'resistance':
      return you(part.resistance.weakness ? 'are ' : '') + resistanceText(part.resistance);
    case 'push':
    case 'pull':
    case 'shift':
      return `${you()}${part.kind} ${part.tiles}`;
    case 'counter':
      return `${you()}${part.by < 0 ? 'lose' : 'gain'}${part.self ? '' : 's'} ${Math.abs(part.by)} ${part.name}`;
    case 'rough':
      return `${you()}difficult terrain`;
    case 'note':
      return `note: ${part.text}`;
    case 'own':
      return you() + (ownPartOf(terms, part)?.values?.phrase(...(part.values ?? [])) ?? part.name);
  }
}

function endingText(part: Part): string[] {
  const { lasts, whileUserStands, saveEnds, only } = part;
  return compact([
    lasts && lastsText(lasts),
    whileUserStands && `${lasts ? 'or ' : ''}until you drop`,
    saveEnds && `(${compact([saveEnds.against, 'save', saveEnds.dc?.toString(), 'ends']).join(' ')})`,
    ...remarksOn(part),
    only,
  ]);
}

export const partText = (terms: Terms, part: Part): string =>
  [coreText(terms, part), ...endingText(part)].join(' ');

/** A line as it would be typed. Its notes come last, since a note takes the rest of a line. */
export function lineText(terms: Terms, line: readonly Part[]): string {
  const notes = line.flatMap((part) => (part.kind === 'note' ? part.text : []));
  const phrases = line.flatMap((part) => (part.kind === 'note' ? [] : partText(terms, part)));
  return [...phrases, ...(notes.length > 0 ? [`note: ${notes.join(' ')}`] : [])].join(', ');
}

/** A card is not read back, so a condition of the DM's own needs no word to mark it as one. */
function printedPart(terms: Terms, part: Part): string {
  if ('tiles' in part && terms.unit) {
    const verb = part.kind === 'shift' ? 'you move' : `${part.self ? 'you are ' : ''}${part.kind}ed`;
    return [verb, distanceText(terms, part.tiles), ...endingText(part)].join(' ');
  }
  if (part.kind === 'condition' && part.ongoing && part.ongoingType) {
    const { name, ongoing, ongoingType, ...rest } = part;
    const harm = `ongoing ${ongoing} ${ongoingType} damage`;
    const core = name.startsWith('ongoing') ? harm : `${name} with ${harm}`;
    return [(part.self ? 'you have ' : '') + core, ...endingText({ ...rest, name })].join(' ');
  }
  if ('amount' in part && part.amount.stat) {
    const stat = terms.stats?.find(({ value }) => value === part.amount.stat)?.label.toLowerCase();
    return partText(terms, { ...part, amount: { ...part.amount, stat: stat ?? part.amount.stat } });
  }
  if (part.kind === 'modifier' && part.self) {
    const text = partText(terms, { ...part, self: undefined });
    return text.includes('against it') ? text.replace('against it', 'against you') : `you have ${text}`;
  }
  return partText(part.kind === 'condition' ? { ...terms, conditions: [part.name] } : terms, part);
}

/** A line as a card prints it, with the game's own one-word phrases spelt out. */
export const printedLine = (terms: Terms, line: readonly Part[]): string =>
  upperFirst(
    line
      .map((part) => {
        const values = (part.kind === 'own' && part.values?.toReversed()) || [];
        const says = ownPartOf(terms, part)?.says?.replaceAll('{}', () => values.pop() ?? '');
        return says ? [says, ...endingText(part)].join(' ') : printedPart(terms, part);
      })
      .join(', ')
      // A spell leaves the number to its caster.
      .replaceAll('(escape 0)', '(escape against your DC)'),
  );
