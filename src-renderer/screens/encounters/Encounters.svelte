<!-- The Encounters screen: the list of prepared fights and scenes, or the editor for one. -->
<script lang="ts">
  import { encountersOf } from '#shared/prep/encounters/encounters';
  import { laneWithImports } from '#shared/prep/sharing/receipts';
  import { getFocus, getPrep, getSession } from '../../state/contexts';
  import { resumeWorkbench } from '../../state/workbench.svelte';
  import Editor from './Editor.svelte';
  import EncounterList from './EncounterList.svelte';

  const session = getSession();
  const prep = getPrep();
  const focus = getFocus();
  const bench = resumeWorkbench(session, 'encounters');
  const encounter = $derived(bench.opened && encountersOf(prep.campaign).get(bench.opened.id));

  focus.claim({
    undo: (campaign) => laneWithImports(campaign, 'encounter'),
    keys: () => bench.keys,
    reveal: (id) => bench.open(id),
  });
</script>

{#if encounter}
  {#key encounter.id}<Editor first={encounter} />{/key}
{:else}
  <EncounterList />
{/if}
