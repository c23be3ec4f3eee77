<script lang="ts">
  import { readField, type FormField } from '#shared/forms/fields';
  import { reasonAgainst } from '#shared/util/refusal';
  import Options from './Options.svelte';
  import type { StoredText } from './stored-text.svelte';
  import Unsaved from './Unsaved.svelte';

  interface Props {
    field: FormField;
    /** The value as raw text. */
    value: string | undefined;
    /** Called when the DM has finished with the field and it holds something valid. */
    onsettle?: (value: string) => void;
    /** Given by `StoredField`. */
    stored?: StoredText;
  }

  let { field, value = $bindable(), onsettle, stored }: Props = $props();
  const id = $props.id();
  let editing = $state(false);
  const suggestions = $derived(field.kind === 'text' ? field.suggestions : undefined);

  const problem = $derived.by(() => {
    if (stored) return stored.problem;
    return value === undefined ? null : reasonAgainst(() => readField(field, value ?? ''));
  });
  /** Half-typed text is often wrong, but more typing never mends text that is too long. */
  const isTooLong = $derived(field.kind === 'text' && (value ?? '').length > field.longest);
  const shownProblem = $derived((stored?.isTyping ?? editing) && !isTooLong ? null : problem);

  /** Does not assign `value`, because the change event also fires while the form is being destroyed. */
  function settle(text: string): void {
    editing = false;
    if (onsettle && !reasonAgainst(() => readField(field, text))) onsettle(text);
  }

  const choose = (text: string): void => settle((value = text));
</script>

<div class={['field', { wide: field.wide }]} title={field.help}>
  {#if field.kind === 'toggle'}
    <label class="row toggle small">
      <input
        type="checkbox"
        checked={value === 'on'}
        onchange={(event) => choose(event.currentTarget.checked ? 'on' : 'off')}
      />
      {field.label}
    </label>
  {:else}
    <label for={id} class="field-label muted clipped" title={field.label}>{field.label}</label>
    {#if field.kind === 'choice'}
      <select
        class={{ muted: !value }}
        {id}
        value={value ?? ''}
        data-typeahead={onsettle ? undefined : ''}
        onchange={(event) => choose(event.currentTarget.value)}
      >
        {#if field.blank !== undefined}<option value="">({field.blank})</option>{/if}
        <Options choices={field.choices} />
      </select>
    {:else}
      <input
        {id}
        bind:value
        data-kind={field.kind}
        list={suggestions && `${id}-suggestions`}
        placeholder={field.blank}
        autocomplete="off"
        aria-invalid={shownProblem !== null}
        aria-describedby={shownProblem ? `${id}-problem` : undefined}
        oninput={() => (editing = true)}
        onchange={(event) => settle(event.currentTarget.value)}
        {@attach stored?.watch}
      />
      {#if suggestions}
        <datalist id="{id}-suggestions">
          {#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
        </datalist>
      {/if}
    {/if}
  {/if}
</div>
{#if shownProblem && stored}
  <Unsaved {stored} id="{id}-problem" />
{:else if shownProblem}
  <p id="{id}-problem" class="problem">{shownProblem}</p>
{/if}

<style>
  .field {
    min-width: 0;
  }
  .wide,
  .problem {
    grid-column: 1 / -1;
  }
  .field:has(.toggle) {
    align-self: end;
  }
  .toggle {
    min-height: 30px;
    gap: 6px;
    line-height: 1.15;
  }
  option {
    color: var(--text);
  }
</style>
