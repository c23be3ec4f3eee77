/** Reads an entry that is used or set off: an action of any kind, a reaction, or a trait that acts. */

import { omit } from 'es-toolkit';
import type { Activity } from '../../../../model/activity';
import { ANY_NUMBER } from '../../words/settings';
import { Draft, notesOf } from '../sentences/draft';
import type { Sentence } from '../sentences/plain';
import { forcesSave, readProse, rescueSave } from '../sentences/prose';
import { readAttack, readHit } from './attack';
import type { Context } from './context';
import { fitted } from './heading';
import { limbReader, limbsIn } from './limbs';
import { preconditionReader, readOnceARound } from './limits';
import { Sequences } from './sequences';
import { occasionReader, readDefence } from './triggers';

const IS_MAGIC = /\bmagically\b|\bagainst this magic\b|\ba magical\b|\bemits magical\b/i;

export const asText = (base: Activity, printed: string): Activity => ({
  ...base,
  effect: notesOf(printed || base.name),
});

/**
 * A save after an attack or a sequence may hang on what the rules cannot judge, such as "if both attacks hit". It becomes an
 * ability of its own, which takes no action, and which the DM uses when the text calls for it.
 */
function readLooseSave({ activity }: Draft, sentences: readonly Sentence[]): Activity[] {
  const { name, text, test, thenSave, hit = [] } = activity;
  const place = sentences.findIndex(({ plain }) => forcesSave(plain));
  const sentence = sentences[place];
  if (!sentence || test === 'save' || thenSave || hit.some(({ saveEnds }) => saveEnds)) return [];
  const draft = new Draft({ name: fitted(name, ' (save)'), ...(text && { text }), cost: 'free' });
  draft.aimAt(/\beach (?:other )?creature|\bcreatures\b/.test(sentence.plain) ? { targets: ANY_NUMBER } : {});
  rescueSave(draft, sentence.plain);
  draft.note(sentence.printed);
  draft.isUnsure = true;
  readProse(draft, sentences.slice(place + 1));
  return [omit(draft.finished(), ['trigger'])];
}

/** Gives one activity, or one for each whole alternative of a sequence, and then any loose save. `limits` are notes from its heading. */
export function readDeed(
  base: Activity,
  sentences: readonly Sentence[],
  limits: readonly string[],
  context: Context,
): Activity[] {
  const draft = new Draft(base, context.speeds);
  const sequences = new Sequences(context);
  const own = [
    limbReader([readAttack, readHit]),
    readAttack,
    readHit,
    readOnceARound,
    readDefence,
    sequences.read,
  ];
  const timing = base.cost === 'reaction' ? 'reaction' : base.cost === 'free' ? 'automatic' : undefined;
  for (const limit of limits) draft.note(limit);
  const readers = timing ? [occasionReader(timing, own), ...own] : own;
  readProse(
    draft,
    sentences,
    base.cost === 'free' ? readers : [...readers, preconditionReader(own, context.self)],
  );

  const printed = sentences.map((sentence) => sentence.printed).join(' ');
  if (!draft.isPlayed)
    return [
      asText(
        { ...base, ...(draft.activity.uses && { uses: draft.activity.uses }) },
        [...limits, printed].join(' '),
      ),
    ];
  if (draft.activity.test === 'save' && IS_MAGIC.test(printed)) draft.settings.magical = true;
  const limbs = limbsIn(sentences);
  if (limbs) draft.settings.limbs = limbs;
  let activity = draft.finished();
  // Only a trait happens by itself. An action with such words, as one that leaves a cloud has, is used by the DM.
  if (activity.trigger?.timing === 'automatic' && base.cost !== 'free')
    activity = timing
      ? { ...activity, trigger: { ...activity.trigger, timing } }
      : {
          ...omit(activity, ['trigger']),
          effect: [...(activity.effect ?? []).filter(({ kind }) => kind !== 'note'), ...notesOf(printed)],
        };
  const others = sequences.others.map((sequence) => ({ ...activity, sequence }));
  return [activity, ...others, ...readLooseSave(draft, sentences)];
}
