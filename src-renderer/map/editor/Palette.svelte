<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import Key from '../../ui/Key.svelte';
  import { withKey } from '../../ui/keys';
  import { getMapEditor } from './map-editor.svelte';
  import { TOOLS, type ToolName } from './tools';

  const mapEditor = getMapEditor();
  const BEGINS_A_GROUP = ['room', 'water', 'wall', 'picture'];
</script>

<div class="scrolls" role="toolbar" aria-label="Tools" aria-orientation="vertical">
  {#each Object.entries(TOOLS) as [name, { label, keys, icon }] (name)}
    <button
      class={['small', 'row', { apart: BEGINS_A_GROUP.includes(name) }]}
      aria-pressed={mapEditor.toolName === name}
      title={withKey(undefined, keys)}
      onclick={() => mapEditor.selectTool(name as ToolName)}
    >
      <Icon name={icon} size="16px" />
      <span class="grow">{label}</span>
      <span class="row key" aria-hidden="true"><Key {keys} /></span>
    </button>
  {/each}
</div>

<style>
  div {
    padding: 8px 6px;
    border-right: 1px solid var(--line);
    background: var(--panel);
    container-type: inline-size;
  }
  button {
    width: 100%;
    height: 28px;
    padding: 0 6px;
    border-radius: 6px;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--card);
  }
  button[aria-pressed='true'] {
    --key: var(--on-accent);
    background: var(--accent-fill);
    color: var(--on-accent);
  }
  .apart {
    margin-top: 9px;
  }
  @container (width < 112px) {
    .key {
      display: none;
    }
  }
</style>
