import type { Desk } from '../../state/table-ui.svelte';
import { bind, type Binding } from '../../ui/keys';
import { SECRET_KEY } from './controls/keys';

export function toggleSecretNext({ session }: Desk): void {
  session.secretNext = !session.secretNext;
}

export const secretBinding = (desk: Desk): Binding =>
  bind(SECRET_KEY, 'Keep the next step from the players', () => toggleSecretNext(desk));
