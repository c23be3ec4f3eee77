/** Reads the sentences that treat some types of creature differently. */

import { ownPart } from '../../words/own-parts';
import type { SentenceReader } from './draft';
import { KINDS, kindsIn } from './provisos';
import { whole } from './scanner';

const IMMUNE = whole(
  `<${KINDS}>( creatures?)? (is|are) (immune to|unaffected by) (this|the) (effect|ability|action)|(this|the) (effect|ability|action) (has no effect on|doesnt affect) <${KINDS}>`,
);
const EDGE = whole(
  `<${KINDS}>( creatures?)? (has|have|makes? (this|the) save with) <advantage|disadvantage>( on (this|the) save)?`,
);

export const readException: SentenceReader = ({ text }, draft) => {
  if (draft.activity.test !== 'save' || draft.activity.thenSave || draft.hasLostTheSave) return undefined;
  const spared = IMMUNE.exec(text)?.slice(1).find(Boolean);
  if (spared) {
    draft.aimAt({ only: `unless ${kindsIn(spared)}` });
    return 'whole';
  }
  const [, kinds, edge] = (text.includes(' save') && EDGE.exec(text)) || [];
  if (!kinds) return undefined;
  const part = ownPart(edge === 'advantage' ? 'saves with advantage' : 'saves with disadvantage');
  draft.add('effect', { ...part, only: `if ${kindsIn(kinds)}` });
  return 'whole';
};
