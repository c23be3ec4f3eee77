<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { StoredText } from '../ui/stored-text.svelte';
  import Unsaved from '../ui/Unsaved.svelte';
  import { getPresenter } from './presenter.svelte';

  const presenter = getPresenter();
  const { settings } = presenter;
  const { at, others } = $derived(presenter.status);
  const isRulerUp = $derived(presenter.exhibit?.kind === 'ruler');

  const showRuler = (): void => presenter.show({ kind: 'ruler', inch: presenter.inch });

  const diagonal = new StoredText({
    id: () => 'TV diagonal',
    value: () => String(settings.values.diagonal),
    save(text) {
      const problem = settings.setDiagonal(text);
      if (isRulerUp) showRuler();
      return problem;
    },
  });
</script>

{#snippet checkbox(key: 'inchTiles' | 'pinned', label: string)}
  <label class="row">
    <input type="checkbox" bind:checked={() => settings.values[key], (on) => settings.set({ [key]: on })} />
    {label}
  </label>
{/snippet}

<section class="line-above" aria-labelledby="display-set-up">
  <h3 id="display-set-up" class="caption">Set up</h3>
  {#if presenter.isOpen && others.length > 0}
    <select
      aria-label="Where the display is"
      value={at}
      onchange={({ currentTarget }) =>
        window.retcon.moveDisplay(others[currentTarget.selectedIndex]?.id ?? 'window')}
    >
      {#each others as { id, label, width, height } (id)}
        <option value={id}>Full screen on {label || 'a display'}, {width} × {height}</option>
      {/each}
      <option value="window">In a window</option>
    </select>
  {/if}
  {@render checkbox('inchTiles', 'One inch a tile, for miniatures')}
  <div class="row">
    <label class="row grow">
      <span class="grow">TV’s diagonal, in inches</span>
      <input
        class="inches"
        inputmode="decimal"
        aria-invalid={diagonal.problem !== null}
        bind:value={diagonal.text}
        {@attach diagonal.watch}
      />
    </label>
    <Button aria-pressed={isRulerUp} onclick={() => (isRulerUp ? presenter.takeDown() : showRuler())}>
      Ruler
    </Button>
  </div>
  <Unsaved stored={diagonal} />
  {@render checkbox('pinned', 'Keep its thumbnail in view')}
</section>

<style>
  section {
    display: grid;
    gap: 8px;
    padding-top: 12px;
  }
  .inches {
    width: 58px;
    text-align: center;
  }
</style>
