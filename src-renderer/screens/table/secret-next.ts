import type { Desk } from '../../state/desk.svelte';
import { bind, type Binding } from '../../ui/keys';

export const SECRET_KEY = '$mod+I';

export function toggleSecretNext({ session }: Desk): void {
  session.secretNext = !session.secretNext;
}

export const secretBinding = (desk: Desk): Binding =>
  bind(SECRET_KEY, 'Keep the next step from the players', () => toggleSecretNext(desk));
