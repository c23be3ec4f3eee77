<script lang="ts">
  import { readText } from '#shared/forms/fields';
  import { readRound, withoutWave, withWaveHidden } from '#shared/prep/encounters/foes';
  import type { Encounter } from '#shared/prep/encounters/model';
  import Button from '../../../ui/Button.svelte';
  import { StoredText } from '../../../ui/stored-text.svelte';
  import Unsaved from '../../../ui/Unsaved.svelte';
  import { updated } from '../../../widgets/editor/edits';
  import FoeSearch from '../../../widgets/editor/FoeSearch.svelte';
  import { getEditor } from '../encounter-editor.svelte';
  import Groups from '../Groups.svelte';

  const LONGEST_NAME = 40;

  const { wave }: { wave: Encounter['waves'][number] } = $props();
  const editor = getEditor();
  const groups = $derived(editor.encounter.groups.filter((group) => group.wave === wave.id));
  const members = $derived(groups.flatMap((group) => group.members));
  const isHidden = $derived(members.every(({ hidden }) => hidden));

  const change = (title: string, read: () => Partial<typeof wave>): string | null =>
    editor.change(title, (old) => ({ ...old, waves: updated(old.waves, wave.id, read()) }));

  const name = new StoredText({
    id: () => `${editor.encounter.id} ${wave.id} name`,
    value: () => wave.name,
    save: (text) => change('Rename a wave', () => ({ name: readText('A wave’s name', text, LONGEST_NAME) })),
  }).followValue();
  const round = new StoredText({
    id: () => `${editor.encounter.id} ${wave.id} round`,
    value: () => `${wave.round ?? ''}`,
    save: (text) => change('Time a wave', () => ({ round: readRound(text) })),
  }).followValue();
</script>

<section aria-label={wave.name}>
  <div class="row">
    <input class="name grow bold" aria-label="Wave’s name" bind:value={name.text} {@attach name.watch} />
    <label class="row muted" title="It arrives as this round begins. Leave it empty to bring it on yourself.">
      Round
      <input class="round" placeholder="on cue" bind:value={round.text} {@attach round.watch} />
    </label>
    <Button
      look="quiet"
      aria-label="Remove {wave.name}"
      onclick={() => editor.changeOrNotify(`Remove ${wave.name}`, (old) => withoutWave(old, wave.id))}
    >
      ×
    </Button>
  </div>
  <Unsaved stored={name} />
  <Unsaved stored={round} />
  <Groups {groups} />
  <FoeSearch
    label="Add foes to {wave.name}"
    placeholder="Add foes to this wave"
    wave={wave.id}
    onadd={(foe, count) => editor.addFoes(foe, count, wave.id)}
  />
  {#if members.length > 0}
    <label class="row hiding">
      <input
        type="checkbox"
        checked={isHidden}
        indeterminate={!isHidden && members.some(({ hidden }) => hidden)}
        onchange={() =>
          editor.changeOrNotify(`${isHidden ? 'Show' : 'Hide'} ${wave.name}`, (old) =>
            withWaveHidden(old, wave.id, !isHidden),
          )}
      />It arrives hidden
    </label>
  {/if}
</section>

<style>
  .row {
    gap: 4px;
    font-size: 12px;
  }
  input {
    min-height: 26px;
    padding-block: 0;
  }
  .hiding {
    gap: 8px;
    font-size: inherit;
  }
  .name {
    margin-left: -5px;
    padding-inline: 4px;
    border-color: transparent;
    background: none;
    font-size: 13px;
  }
  .name:hover {
    border-color: var(--edge);
  }
  .round {
    width: 54px;
    padding-inline: 2px;
    color: var(--text);
    text-align: center;
  }
  .row > :global(button) {
    width: 24px;
    height: 26px;
    padding: 0;
    font-size: 15px;
  }
</style>
