<script lang="ts">
  import type { Encounter } from '#shared/prep/encounters/model';
  import { whatItPauses } from '#shared/prep/encounters/running';
  import { getDesk } from '../state/table-ui.svelte';
  import Button from '../ui/Button.svelte';
  import { runEncounter } from './running';

  interface Props {
    encounter: Encounter;
    keys?: string;
    look?: 'primary' | 'plain';
  }

  const { encounter, keys, look }: Props = $props();
  const desk = getDesk();
  const paused = $derived(whatItPauses(desk.session.state, encounter));
  const isRerun = $derived(desk.session.takenPrep.has(encounter.id));
</script>

<Button {keys} look={isRerun ? 'quiet' : look} onclick={() => runEncounter(desk, encounter.id)}>
  {#if paused}Pause {paused} and {isRerun ? 'rerun' : 'run'}{:else}{isRerun ? 'Run it again' : 'Run it'}{/if}
</Button>
