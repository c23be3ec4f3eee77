<!-- The side panel for preparing a scene, which is an encounter without a fight: its text, NPCs, notes and reward. -->
<script lang="ts">
  import { readAloud } from '#shared/features/scenes/staging';
  import ProseSection from '../../../widgets/ProseSection.svelte';
  import FoeSearch from '../../../widgets/editor/FoeSearch.svelte';
  import { getEditor } from '../encounter-editor.svelte';
  import Groups from '../Groups.svelte';
  import Notes from '../Notes.svelte';
  import Reward from '../Reward.svelte';
  import TabbedPanel from '../TabbedPanel.svelte';
  import ScenePeople from './ScenePeople.svelte';

  const TABS = { setting: 'Setting', notes: 'Notes', reward: 'Reward' };

  const editor = getEditor();
  let tab: keyof typeof TABS = $state('setting');
</script>

<TabbedPanel tabs={TABS} bind:tab>
  {#if tab === 'setting'}
    <ProseSection
      of={editor.encounter.id}
      label="Read aloud"
      text={editor.encounter.readAloud}
      placeholder="What the party sees and hears."
      rows={5}
      onwrite={(text) =>
        editor.change('Write the read-aloud text', (old) => ({ ...old, readAloud: readAloud(text) }))}
    />
    <section aria-label="NPCs">
      <h3 class="caption">NPCs</h3>
      <Groups groups={editor.encounter.groups.filter(({ wave }) => wave === null)} />
      <ScenePeople />
      <FoeSearch
        label="Add NPCs"
        placeholder="Add from the bestiary"
        onadd={(foe, count) => editor.addFoes(foe, count)}
      />
    </section>
  {:else if tab === 'notes'}<Notes />
  {:else}<Reward />
  {/if}
</TabbedPanel>
