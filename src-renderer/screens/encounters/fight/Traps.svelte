<script lang="ts">
  import { trapsIn } from '#shared/prep/dungeon/key';
  import { TOOLS } from '../../../map/editor/tools';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import TrapForm from '../../../widgets/editor/TrapForm.svelte';
  import { getEditor } from '../encounter-editor.svelte';

  const editor = getEditor();
  const { mapEditor } = editor;
  const stocked = $derived(editor.ground?.room ? trapsIn(editor.ground.level, editor.ground.room) : []);
  const held = $derived(mapEditor.selection?.kind === 'trap' ? mapEditor.selection.id : null);
</script>

<section aria-label="Traps">
  <h3 class="caption">Traps</h3>
  {#each stocked as { id, raw } (id)}
    <p class="row">
      <Icon name="tool-trap" size="18px" /><span class="grow clipped">{raw.name}</span>
      <span class="aside">the dungeon’s</span>
    </p>
  {/each}
  {#each editor.encounter.traps as trap (trap.id)}
    {const { id, raw } = $derived(trap)}
    <div class="row">
      <button
        class="row grow"
        aria-expanded={held === id}
        onclick={() => (mapEditor.selection = held === id ? null : { kind: 'trap', id })}
      >
        <Icon name="tool-trap" size="18px" /><span class="clipped">{raw.name}</span>
      </button>
      <Button
        look="quiet"
        aria-label="Remove {raw.name}"
        onclick={() =>
          editor.changeOrNotify(`Remove ${raw.name}`, (old) => ({
            ...old,
            traps: old.traps.filter((each) => each.id !== id),
          }))}
      >
        Remove
      </Button>
    </div>
    {#if held === id}<TrapForm {trap} />{/if}
  {/each}
  <Button keys={TOOLS.trap.keys} onclick={() => mapEditor.selectTool('trap')}>Lay a trap</Button>
</section>

<style>
  button {
    height: 28px;
  }
  button:hover,
  [aria-expanded='true'] {
    color: var(--accent);
  }
  section :global(.pair) {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px 8px;
  }
</style>
