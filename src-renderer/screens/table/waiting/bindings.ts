import type { Desk } from '../../../state/desk.svelte';
import { bind, type Binding } from '../../../ui/keys';

export const WAITING_KEYS = { wave: '$mod+G', pause: '$mod+U', resume: '$mod+Shift+U' } as const;

export function waitingBindings(desk: Desk): Binding[] {
  const { state } = desk.session;
  const [wave, latest] = [state.encounter?.waves[0], state.paused?.at(-1)];
  return [
    bind(WAITING_KEYS.wave, 'Bring on the next wave', () =>
      wave ? desk.send({ type: 'wave', wave: wave.id }) : desk.say('No wave is waiting.'),
    ),
    bind(WAITING_KEYS.pause, 'Pause this fight, to run another', () => desk.send({ type: 'pause' })),
    bind(WAITING_KEYS.resume, 'Resume the fight that was last paused', () =>
      latest ? desk.send({ type: 'resume', paused: latest.id }) : desk.say('No fight is paused.'),
    ),
  ];
}
