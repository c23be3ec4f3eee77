<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Level } from '#shared/model/dungeon';
  import Button from '../../ui/Button.svelte';
  import { autofocus } from '../../ui/keys';
  import Overlay from '../../ui/Overlay.svelte';
  import MapPreview from './MapPreview.svelte';

  interface Props {
    label: string;
    /** The label of the confirm button. */
    action: string;
    levels: readonly Level[];
    picture?: ImageBitmap | null;
    /** Hides the preview, for when there is no map to show. */
    narrow?: boolean;
    /** The confirm button is disabled while this is undefined. */
    onkeep?: () => void;
    onclose: () => void;
    children: Snippet;
  }

  const { label, action, levels, picture, narrow = false, onkeep, onclose, children }: Props = $props();
  let dialog: HTMLElement | undefined = $state();
  let depth = $state(0);
  const level = $derived(levels.at(depth) ?? levels.at(0));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    dialog?.focus();
    onkeep?.();
  }

  /** A button that was clicked gives up the focus, so that Enter still keeps the dungeon. */
  function onclick({ target, detail }: MouseEvent): void {
    if (detail > 0 && target instanceof Element && target.closest('button')) dialog?.focus();
  }
</script>

<svelte:document {onclick} />

<Overlay {label} width={narrow ? 460 : 1120} {onclose}>
  <div
    class={['dialog', { narrow }]}
    role="presentation"
    tabindex="-1"
    {onkeydown}
    bind:this={dialog}
    {@attach autofocus}
  >
    <div class="side">
      <h2>{label}</h2>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="settings breaks column" role="region" aria-label="Details" tabindex="0">
        {@render children()}
      </div>
      <div class="row">
        <Button once look="primary" keys="Enter" disabled={!onkeep} onclick={onkeep}>{action}</Button>
        <Button keys="Escape" onclick={onclose}>Cancel</Button>
      </div>
    </div>
    <div class="map" hidden={narrow}>
      {#if level}<MapPreview {level} {picture} />{/if}
      {#if levels.length > 1}
        <div class="row levels" role="group" aria-label="Levels">
          {#each levels as { id, name }, at (id)}
            <Button aria-pressed={id === level?.id} onclick={() => (depth = at)}>{name}</Button>
          {/each}
        </div>
      {/if}
    </div>
  </div>
</Overlay>

<style>
  .dialog {
    display: grid;
    grid-template: minmax(0, 1fr) / 320px minmax(0, 1fr);
    height: 600px;
    min-height: 0;
    outline: none;
  }
  .narrow {
    grid-template-columns: minmax(0, 1fr);
    height: auto;
  }
  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 12px;
    padding: 16px;
  }
  .settings {
    gap: 10px;
    overflow: hidden auto;
  }
  .map {
    position: relative;
    border-left: 1px solid var(--line);
    border-radius: 0 9px 9px 0;
    background: var(--ground);
    overflow: clip;
  }
  .levels {
    position: absolute;
    top: 10px;
    left: 10px;
  }
</style>
