/** Turns a printed spell into an activity. */

import { omit } from 'es-toolkit';
import type { Activity, Part } from '../../../../model/activity';
import { checkActivity, LONGEST_ACTIVITY_NAME, LONGEST_TEXT } from '../../../../rules/activity-text/check';
import type { ReadSpell } from '../../../../rules/system/reader';
import { clamp } from '../../../../util/clamp';
import { reasonAgainst } from '../../../../util/refusal';
import { HIGHEST_SPELL_LEVEL } from '../../sheet/slots';
import { withSettings, type Settings } from '../../words/settings';
import { TERMS } from '../../words/terms';
import type { PrintedSpell } from '../printed';
import { readBody } from './body';
import { finishedSpell } from './finishing';
import { headerOf, type Header } from './header';
import { withLoneRoll } from './lone-roll';
import { SpellDraft } from './spell-draft';

const SEE_THE_TEXT: Part = { kind: 'note', text: 'Play it from its text.' };

const LONGEST_LINES = {
  school: 40,
  castingTime: 400,
  printedRange: 100,
  components: 1000,
  duration: 100,
  classes: 200,
};

function printedSettings(printed: PrintedSpell): Settings {
  const { school, castingTime, range, components, duration, classes } = printed;
  const lines = { school, castingTime, printedRange: range, components, duration, classes };
  return Object.fromEntries(
    Object.entries(lines).map(([key, line]) => [
      key,
      line
        .replace(/\s+/g, ' ')
        .trim()
        .slice(0, LONGEST_LINES[key as keyof typeof lines])
        .trim() || undefined,
    ]),
  );
}

/** The spell with nothing played but its cost and its concentration. */
function asText(printed: PrintedSpell, header: Header, level: number): Activity {
  const { cost, concentration, ritual, seconds, range } = header;
  const name = printed.name.replace(/\s+/g, ' ').trim().slice(0, LONGEST_ACTIVITY_NAME).trim() || 'Spell';
  const text = [printed.text, printed.higher].filter(Boolean).join('\n').slice(0, LONGEST_TEXT);
  return withSettings(
    {
      name,
      text,
      ...(cost !== 'action' && { cost }),
      ...(concentration && { concentration }),
      ...(range && { range }),
      effect: [SEE_THE_TEXT],
    },
    { spell: level, ritual, seconds, ...printedSettings(printed) },
  );
}

function asPlayed(shown: Activity, header: Header, level: number): Activity | undefined {
  const blank = (): SpellDraft => new SpellDraft(omit(shown, ['effect', 'range']), header);
  const draft = blank();
  draft.settings.spell = level;
  readBody(draft, shown.text ?? '');
  return draft.isPlayed ? finishedSpell(draft) : withLoneRoll(blank, shown.text ?? '')?.finished();
}

export function readSpell(printed: PrintedSpell): ReadSpell {
  const level = clamp(Math.trunc(printed.level) || 0, 0, HIGHEST_SPELL_LEVEL);
  const header = headerOf(printed);
  const shown = asText(printed, header, level);
  const warnings: string[] = [];
  if (printed.name.trim().length > LONGEST_ACTIVITY_NAME)
    warnings.push(`Its name is cut to “${shown.name}”.`);
  const isCut = printed.text.length + printed.higher.length >= LONGEST_TEXT;
  if (isCut) warnings.push('Its text is too long to keep whole, so it is cut short and only shown.');

  let activity = shown;
  const fault = isCut
    ? undefined
    : reasonAgainst(() => {
        const played = asPlayed(shown, header, level);
        if (played) checkActivity(TERMS, played);
        activity = played ?? shown;
      });
  if (fault) warnings.push(`It is only shown, since it cannot be played as it was read. ${fault}`);
  return { activity, level, source: printed.source, warnings };
}
