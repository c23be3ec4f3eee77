import type { Presenter } from './presenter.svelte';

interface Words {
  short: string;
  long: string;
  tone: 'off' | 'live' | 'held' | 'trouble';
}

const EXHIBITS = {
  picture: 'a picture',
  text: 'text',
  person: 'an NPC',
  region: 'a region',
  card: 'a card',
  ruler: 'the ruler',
};
const REASONS = {
  prep: { during: 'you prepare', shown: 'the table' },
  replay: { during: 'you look at the past', shown: 'the replay' },
  amendment: { during: 'you amend', shown: 'the ruling' },
  rehearsal: { during: 'you rehearse', shown: 'the rehearsal' },
  simulation: { during: 'you watch a simulation', shown: 'the simulation' },
};

/** Describes the player display's state, briefly for the top bar and in full for its panel. */
export function wordsFor(presenter: Presenter): Words {
  const { status, isOpen, exhibit, isBlank, isHolding, reason, canShowPlayers } = presenter;
  if (status.at === 'unplugged')
    return { short: 'unplugged', long: 'It comes back, blank, when its TV does.', tone: 'trouble' };
  if (!isOpen) return { short: 'off', long: 'The player display is closed.', tone: 'off' };
  if (exhibit)
    return { short: EXHIBITS[exhibit.kind], long: `Players see ${EXHIBITS[exhibit.kind]}.`, tone: 'live' };
  if (isBlank) return { short: 'blank', long: 'Players see a black screen.', tone: 'off' };
  if (isHolding) return { short: 'held', long: 'It stays as it is until you let it go.', tone: 'held' };
  if (!reason) return { short: 'live', long: 'Players see the table as you play.', tone: 'live' };
  const { during, shown } = REASONS[reason];
  return canShowPlayers
    ? { short: 'held', long: `It holds by itself while ${during}.`, tone: 'held' }
    : { short: shown, long: `Players see ${shown}, as they may know it.`, tone: 'live' };
}
