<!-- The fields of one form, or of one entry of a list. The rare ones are folded away until asked for. -->
<script lang="ts">
  import type { RawFields } from '#shared/forms/values';
  import type { SectionName } from '#shared/model/definition/index';
  import { shownFieldsIn } from '#shared/prep/game/draft';
  import DefinitionInput from './DefinitionInput.svelte';
  import { getEditor } from './editor.svelte';

  const { section, place, entry }: { section: SectionName; place: number; entry: RawFields } = $props();
  const editor = getEditor();
  let isUnfolded = $state(false);

  const fields = $derived(shownFieldsIn(section, entry));
  const problems = $derived(editor.problemsAt(section, place));
  const problemOf = (key: string): string | undefined => problems.find((each) => each.key === key)?.reason;
  const rare = $derived(fields.filter((field) => field.rare));
  const given = $derived(rare.filter(({ key }) => entry[key]).length);
  /** A file can have keys that no field has. */
  const strays = $derived(problems.filter(({ key }) => !fields.some((field) => field.key === key)));

  // The fields stay unfolded once the problem is mended, since the DM is then typing in one.
  $effect(() => {
    if (rare.some(({ key }) => problemOf(key))) isUnfolded = true;
  });
</script>

<div class="form">
  {#each [...fields.filter((field) => !field.rare), ...(isUnfolded ? rare : [])] as field (field.key)}
    <DefinitionInput {section} {place} {field} {entry} problem={problemOf(field.key)} />
  {/each}
</div>
{#each strays as { key, reason } (key)}
  <p class="problem breaks" tabindex="-1" data-problem>
    {reason}
    {#if key in entry}
      <button type="button" class="text-link" onclick={() => editor.edit(section, place, key, '')}>
        Take it out
      </button>
    {/if}
  </p>
{/each}
{#if rare.length > 0}
  <button
    type="button"
    class="more muted small"
    aria-expanded={isUnfolded}
    onclick={() => (isUnfolded = !isUnfolded)}
  >
    More{given > 0 ? `, ${given} filled in` : ''} <span aria-hidden="true">{isUnfolded ? '▾' : '▸'}</span>
  </button>
{/if}

<style>
  .form {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(172px, 45%), 1fr));
    gap: 8px 12px;
  }
  .problem,
  .more {
    margin-top: 6px;
  }
  .more:hover {
    color: var(--text);
  }
</style>
