<!-- The side panel for preparing a fight: its foes and waves, ground, notes and reward. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { withStockReturned, withWave } from '#shared/prep/encounters/foes';
  import { getWorkbench } from '../../../state/workbench.svelte';
  import Button from '../../../ui/Button.svelte';
  import { bind } from '../../../ui/keys';
  import FoeSearch from '../../../widgets/editor/FoeSearch.svelte';
  import { getEditor } from '../encounter-editor.svelte';
  import Groups from '../Groups.svelte';
  import { KEYS } from '../keys';
  import Notes from '../Notes.svelte';
  import Reward from '../Reward.svelte';
  import TabbedPanel from '../TabbedPanel.svelte';
  import Ground from './Ground.svelte';
  import PartySurprise from './PartySurprise.svelte';
  import RoomLoot from './RoomLoot.svelte';
  import Traps from './Traps.svelte';
  import Wave from './Wave.svelte';

  const TABS = { foes: 'Foes', ground: 'Ground', notes: 'Notes', reward: 'Reward' };

  const editor = getEditor();
  const { encounter, arrangement } = $derived(editor);
  let tab: keyof typeof TABS = $state('foes');

  async function focusFoeSearch(wave: string = 'first'): Promise<void> {
    tab = 'foes';
    await tick();
    document.querySelector<HTMLElement>(`[data-wave="${wave}"]`)?.focus();
  }

  function addWave(): void {
    editor.changeOrNotify('Add a wave', (old, newId) => withWave(old, newId()));
    void focusFoeSearch(encounter.waves.at(-1)?.id);
  }

  getWorkbench().addKeys(() => [
    bind([KEYS.addFoes, '='], 'Add foes', () => void focusFoeSearch()),
    bind(KEYS.addWave, 'Add a wave', addWave),
  ]);
</script>

<TabbedPanel tabs={TABS} bind:tab>
  {#if tab === 'foes'}
    <section aria-label="From the start">
      <h3 class="caption">From the start</h3>
      <Groups groups={[...arrangement.stock, ...encounter.groups.filter(({ wave }) => wave === null)]} />
      <FoeSearch
        label="Add foes"
        placeholder="Add foes: 4 goblins"
        keys={KEYS.addFoes}
        onadd={(foe, count) => editor.addFoes(foe, count)}
      />
      {#if encounter.room?.replaces}
        <p class="aside">
          The room’s foes are changed here, and not in the dungeon.
          <button
            class="link accent"
            onclick={() => editor.changeOrNotify('Go back to the dungeon’s foes', withStockReturned)}
          >
            Go back to the dungeon’s
          </button>
        </p>
      {/if}
    </section>
    {#each encounter.waves as wave (wave.id)}<Wave {wave} />{/each}
    <Button keys={KEYS.addWave} onclick={addWave}>Add a wave</Button>
    <PartySurprise />
  {:else if tab === 'ground'}
    <Ground />
    {#if editor.ground}<Traps />{/if}
  {:else if tab === 'notes'}<Notes />
  {:else}<Reward /><RoomLoot />
  {/if}
</TabbedPanel>

<style>
  .link {
    text-decoration: underline;
  }
</style>
