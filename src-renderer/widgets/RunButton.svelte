<script lang="ts">
  import type { Encounter } from '#shared/prep/encounters/model';
  import { whatItPauses } from '#shared/prep/encounters/running';
  import { getFocus, getSession, getTableUi } from '../state/contexts';
  import Button from '../ui/Button.svelte';
  import { runEncounter } from './running';

  interface Props {
    encounter: Encounter;
    keys?: string;
    look?: 'primary' | 'plain';
  }

  const { encounter, keys, look }: Props = $props();
  const session = getSession();
  const table = getTableUi();
  const focus = getFocus();
  const paused = $derived(whatItPauses(session.state, encounter));
  const isRerun = $derived(session.takenPrep.has(encounter.id));
</script>

<Button {keys} look={isRerun ? 'quiet' : look} onclick={() => runEncounter(table, focus, encounter.id)}>
  {#if paused}Pause {paused} and {isRerun ? 'rerun' : 'run'}{:else}{isRerun ? 'Run it again' : 'Run it'}{/if}
</Button>
