<script lang="ts">
  import { noteTitle, type Note } from '#shared/prep/notes';
  import { isGiven, noteForPlayers } from '#shared/search/handouts';
  import { getExhibitor, getTableUi } from '../state/contexts';
  import Button from '../ui/Button.svelte';
  import { isOnDisplay, toggleHandout } from './showing';

  /** Gives a handout, shows it again, or takes it down. */
  const { note }: { note: Note } = $props();
  const table = getTableUi();
  const display = getExhibitor();
  const given = $derived(isGiven(table.session.holdings, note));
  const isUp = $derived(
    given && display.exhibit !== null && isOnDisplay(display, noteForPlayers(table.session.holdings, note)),
  );
  const label = $derived(isUp ? 'Take down' : given ? 'Show again' : 'Give');
</script>

<Button
  once
  aria-label="{label}: {noteTitle(note)}"
  title={given ? undefined : 'Put it on the player display, and log it as given'}
  onclick={() => toggleHandout({ table, display }, note)}
>
  {label}
</Button>
