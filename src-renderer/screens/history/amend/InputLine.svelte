<script lang="ts">
  import type { Input } from '#shared/amend/inputs';
  import { findChoice } from '#shared/forms/fields';
  import type { Draft } from '../../../state/review/draft.svelte';
  import TargetSelects from './TargetSelects.svelte';

  interface Props {
    draft: Draft;
    input: Input;
    changed: boolean;
    /** Shown in place of the field's label, under a heading that says the rest. */
    brief?: string;
  }

  const { draft, input, changed, brief }: Props = $props();
  const id = $props.id();
  const { field } = $derived(input);
  const text = $derived(draft.textOf(input));
  const change = (typed: string): void => draft.change(input, typed);
</script>

<div class={['row', { changed }]} title={field.help} data-input={field.key}>
  <label class="muted" for={id}>{brief ?? field.label}</label>
  {#if field.kind === 'choice' && input.shape === 'creatures'}
    <TargetSelects
      label={field.label}
      choices={field.choices}
      chosen={text.split(' ').filter(Boolean)}
      onchange={(ids) => change(ids.join(' '))}
    />
  {:else if field.kind === 'choice'}
    <select
      {id}
      aria-label={brief && field.label}
      value={findChoice(field.choices, text)?.value ?? ''}
      onchange={(event) => change(event.currentTarget.value)}
    >
      {#if field.blank !== undefined || input.optional}<option value="">
          ({field.blank ?? 'as it was'})
        </option>{/if}
      {#each field.choices as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  {:else if field.kind === 'toggle'}
    <input
      {id}
      type="checkbox"
      checked={text === 'on'}
      onchange={(event) => change(event.currentTarget.checked ? 'on' : 'off')}
    />
  {:else}
    <input
      {id}
      class={field.kind}
      aria-label={brief && field.label}
      bind:value={() => text, change}
      placeholder={field.kind === 'number' ? '' : field.blank}
      autocomplete="off"
      aria-invalid={!!draft.typing[field.key]?.problem}
    />
  {/if}
</div>

<style>
  div {
    justify-content: space-between;
  }
  label {
    flex: none;
    max-width: 50%;
  }
  select,
  input:not([type='checkbox']) {
    field-sizing: content;
    width: auto;
    min-height: 26px;
    padding-block: 0;
  }
  .text,
  .dice {
    min-width: 110px;
  }
  .number {
    min-width: 46px;
    text-align: center;
  }
  .changed label,
  .changed :global(:is(input, select)) {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
