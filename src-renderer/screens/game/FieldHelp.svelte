<!-- Help for the field that was last entered. It has a place of its own, so that no form moves when the focus does. -->
<script lang="ts">
  import { uniqBy } from 'es-toolkit';
  import { getEditor } from './editor.svelte';
  import { FORMULA_GUIDE } from './sections';

  const editor = getEditor();
  const field = $derived(editor.helped?.field);
  const rules = $derived(field?.formula?.isStat ? undefined : field?.formula);
  const words = $derived(
    rules ? uniqBy(editor.definable.wordsFor(editor.definition, rules), ({ word }) => word) : [],
  );
  const guide = $derived(
    rules?.isNumber ? FORMULA_GUIDE.numbers : { ...FORMULA_GUIDE.dice, ...FORMULA_GUIDE.numbers },
  );

  function insert(word: string): void {
    const input = editor.helped?.input;
    if (!input?.isConnected) return;
    input.focus();
    // Unlike setting the value, this keeps the field's own undo.
    document.execCommand('insertText', false, word);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<aside class="rigid line-above scrolls smaller" aria-label="Help" tabindex="0">
  {#if field && (field.help || rules)}
    <p>
      <strong class="bold">{field.label}.</strong>
      {field.help ??
        (rules?.isNumber ? 'A number, or a formula without dice.' : 'A number, dice or a formula.')}
    </p>
  {:else}
    <p class="muted">
      An empty field has the default that it shows in italics. The sheet and the odds beside the forms follow
      as you type, and play changes only when you apply. Click in a formula to see what it can have.
    </p>
  {/if}
  {#if rules}
    <p class="wrap" role="group" aria-label="Words that it can use">
      <span class="muted">It can use</span>
      {#each words as { word, help } (word)}
        <button type="button" class="chip" title={help} onclick={() => insert(word)}>{word}</button>
      {:else}<span class="muted">stats, once there are some</span>{/each}
      {#if rules.hasTarget}
        <button
          type="button"
          class="chip"
          title="Before a name, for the target’s"
          onclick={() => insert('target.')}
        >
          target.
        </button>
      {/if}
    </p>
    <p class="wrap guide">
      {#each Object.entries(guide) as [example, meaning] (example)}
        <span><code>{example}</code> <span class="muted">{meaning}</span></span>
      {/each}
    </p>
  {/if}
</aside>

<style>
  aside {
    height: 92px;
    padding: 6px 20px;
    background: var(--panel);
    outline-offset: -2px;
  }
  .wrap {
    gap: 2px 5px;
    margin-top: 3px;
  }
  .guide {
    gap: 0 14px;
  }
  code {
    font-size: 11.5px;
    line-height: 1.2;
  }
  .chip:hover {
    color: var(--accent);
  }
</style>
