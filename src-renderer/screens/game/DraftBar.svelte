<!-- Says whether the forms differ from the game in play, and applies or discards the difference. -->
<script lang="ts">
  import { SECTIONS } from '#shared/model/definition/index';
  import { effectsOnValues, missingFoes } from '#shared/prep/game/draft';
  import { allOf, counted, namesOf } from '#shared/util/text';
  import { getPrep, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { getEditor } from './editor.svelte';

  const MOST_NAMED = 3;

  const { keys, onapply }: { keys: string; onapply: () => void } = $props();
  const session = getSession();
  const prep = getPrep();
  const editor = getEditor();
  const { changed, problems, starter, earlier } = $derived(editor);
  const isChanged = $derived(changed.length > 0);
  const what = $derived(
    changed.length > MOST_NAMED
      ? counted(changed.length, 'section')
      : allOf(changed.map((name) => SECTIONS[name].title.toLowerCase())),
  );
  const effects = $derived(effectsOnValues(editor.current, editor.definition).join(' '));
  const foes = $derived(starter ? missingFoes(prep.campaign, starter.sample) : []);
</script>

<div class={['bar', 'row', 'rigid', 'line-above', { isChanged }]}>
  <div class="grow small" role="status" aria-label="Draft">
    <p>
      {#if session.isPast}<span class="muted">
          This is the game as it was. It can be changed only in the present.
        </span>
      {:else if isChanged}
        <strong class="bold accent">Not applied yet:</strong>
        {what}.
        {#if problems.length > 0}
          <button type="button" class="problem link" onclick={onapply}>
            {counted(problems.length, 'problem')} to mend first
          </button>
        {/if}
      {:else}<span class="muted">
          This is the game in play. A change holds from when you apply it, and can be undone.
        </span>{/if}
      {#if earlier && !session.isPast}
        <span class="muted">{earlier.what}</span>
        <button type="button" class="link" onclick={() => editor.takeBack()}>Take that back</button>
      {/if}
    </p>
    {#if effects}<p class="muted smaller breaks">{effects}</p>{/if}
  </div>
  {#if isChanged && foes.length > 0}
    <label class="row rigid small" title={namesOf(foes)}>
      <input type="checkbox" bind:checked={editor.addsFoes} />Add its {counted(foes.length, 'foe')} to the bestiary
    </label>
  {/if}
  <Button disabled={!editor.isTouched} onclick={() => editor.discard()}>Discard</Button>
  <Button
    look={isChanged && problems.length === 0 ? 'primary' : 'plain'}
    dimmed={problems.length > 0}
    disabled={!isChanged}
    {keys}
    wearsKey
    onclick={onapply}
  >
    Apply
  </Button>
</div>

<style>
  .bar {
    min-height: 48px;
    padding: 4px 12px 4px 20px;
  }
  .isChanged {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent-fill) 10%, var(--ground));
  }
  [role='status'] {
    max-height: 76px;
    overflow-y: auto;
  }
  .link {
    text-decoration: underline;
  }
</style>
