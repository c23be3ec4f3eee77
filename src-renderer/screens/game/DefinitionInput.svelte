<!-- One field of a definition, with its problem beside it. While it is empty, it shows its default. -->
<script lang="ts">
  import type { RawFields } from '#shared/forms/values';
  import type { SectionName } from '#shared/model/definition/index';
  import type { DefinitionField } from '#shared/model/definition/specs';
  import { defaultIn, tidyIn } from '#shared/prep/game/draft';
  import { uniq } from 'es-toolkit';
  import Options from '../../ui/Options.svelte';
  import { getEditor } from './editor.svelte';

  interface Props {
    section: SectionName;
    place: number;
    field: DefinitionField;
    entry: RawFields;
    problem: string | undefined;
  }

  const LONGEST_NARROW_TEXT = 28;

  const { section, place, field, entry, problem }: Props = $props();
  const editor = getEditor();
  const id = $props.id();
  let hasFocus = $state(false);

  const text = $derived(entry[field.key] ?? '');
  const usual = $derived(defaultIn(section, field));
  const chosen = $derived(tidyIn(field, entry) || usual);
  /** A field that has yet to be filled in is not wrong while the DM is about to type in it. */
  const shownProblem = $derived(hasFocus && text === '' ? undefined : problem);
  const choices = $derived.by(() => {
    if (field.kind === 'choice') return field.choices;
    if (!field.formula?.isStat) return undefined;
    const stats = editor.definable.wordsFor(editor.definition, field.formula).map(({ word }) => word);
    return uniq(['', ...stats, chosen]).map((value) => ({ value, label: value || `(${field.blank})` }));
  });
  const isWide = $derived(
    field.wide ??
      (text.length > LONGEST_NARROW_TEXT ||
        [field, ...(choices ?? [])].some(({ label }) => label.length > LONGEST_NARROW_TEXT)),
  );

  const edit = (typed: string): void => editor.edit(section, place, field.key, typed);
  const choose = (value: string): void => edit(value === usual ? '' : value);

  const shared = $derived({
    id,
    'aria-invalid': shownProblem !== undefined,
    'aria-describedby': shownProblem && `${id}-problem`,
    onfocus: ({ currentTarget }: { currentTarget: HTMLElement }) => {
      hasFocus = true;
      editor.helped = { field, input: currentTarget };
    },
    // State cannot change while an element is being removed, which is when its blur may come.
    onblur: () => queueMicrotask(() => (hasFocus = false)),
  });
</script>

<div class={{ wide: isWide, whole: field.isProse }}>
  {#if field.kind === 'toggle'}
    <label class="row toggle small">
      <input
        type="checkbox"
        {...shared}
        checked={chosen === 'on'}
        onchange={(event) => choose(event.currentTarget.checked ? 'on' : 'off')}
      />
      {field.label}
    </label>
  {:else}
    <label for={id} class="field-label muted">{field.label}</label>
    {#if choices}
      <select
        {...shared}
        class={{ muted: chosen === '' }}
        value={chosen}
        data-typeahead
        onchange={(event) => choose(event.currentTarget.value)}
      >
        <Options {choices} />
      </select>
    {:else if field.isProse}
      <textarea {...shared} bind:value={() => text, edit}></textarea>
    {:else}
      <input
        {...shared}
        bind:value={() => text, edit}
        placeholder={usual || field.blank}
        autocomplete="off"
        spellcheck={field.formula ? false : undefined}
      />
    {/if}
  {/if}
  {#if shownProblem}<p id="{id}-problem" class="problem breaks">{shownProblem}</p>{/if}
</div>

<style>
  div {
    min-width: 0;
  }
  .wide {
    grid-column: span 2;
  }
  .whole {
    grid-column: 1 / -1;
  }
  .toggle {
    gap: 6px;
    min-height: 30px;
    margin-top: 18px;
    line-height: 1.15;
  }
  textarea {
    display: block;
    min-height: 90px;
    field-sizing: content;
    resize: none;
  }
  .problem {
    margin-top: 3px;
    line-height: 1.25;
  }
</style>
