<script lang="ts">
  import { findField, type FormField } from '#shared/forms/fields';
  import { getSession } from '../state/contexts';

  interface Props {
    /** The guide shows only if one of these fields is a difficulty, and sets that field. */
    fields: readonly FormField[];
    options: Record<string, string | undefined>;
    /** If given, receives the choice in place of `options`. */
    onpick?: (key: string, text: string) => void;
  }

  let { fields, options = $bindable(), onpick }: Props = $props();
  const session = getSession();
  const { difficulties } = session.system.content;
  const key = $derived(findField(fields, 'difficulty')?.key);
  /** A scale of more than three steps does not fit the columns. */
  const long = difficulties?.some(({ steps }) => steps.length > 3);
</script>

{#if difficulties && key}
  <div class={['guide', { long }]} role="group" aria-label="Difficulty guide">
    {#each difficulties as { whom, steps } (whom)}
      <span class="muted">{whom}</span>
      {#each steps as { label, value } (label)}
        <button
          type="button"
          aria-label="{whom}: {label} {value}"
          aria-pressed={options[key]?.trim() === String(value)}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => (onpick ? onpick(key, String(value)) : (options[key] = String(value)))}
        >
          {label} <strong>{value}</strong>
        </button>
      {/each}
    {/each}
  </div>
{/if}

<style>
  .guide {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(3, auto);
    align-items: center;
    gap: 3px;
    font-size: 11px;
  }
  .long {
    display: flex;
    flex-wrap: wrap;
  }
  button {
    min-height: 24px;
    padding-inline: 4px;
    border: 1px solid var(--edge);
    border-radius: 5px;
    text-align: center;
    white-space: nowrap;
  }
  button:hover,
  [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
