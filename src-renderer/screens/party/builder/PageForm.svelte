<script lang="ts">
  import type { Page } from '#shared/rules/system/builder';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import DesignPicker from './DesignPicker.svelte';
  import type { CharacterDraft } from './draft.svelte';
  import Stepper from './Stepper.svelte';

  const { page, draft }: { page: Page; draft: CharacterDraft } = $props();
  const { choices } = $derived(draft.sketch.plan);
</script>

{#if page.counts.length > 0}
  <ul class="row counts wrap" aria-label="Against the guidelines">
    {#each page.counts as { label, have, of } (label)}
      <li class={['card', { met: have === of }]}><span class="muted">{label}</span> <b>{have} of {of}</b></li>
    {/each}
  </ul>
{/if}
{#if page.fields.length > 0}
  <div class="fields">
    {#each page.fields as field (field.key)}
      {#if field.kind === 'number' && field.total !== undefined}
        <Stepper
          {field}
          value={choices[field.key] ?? ''}
          note={field.total}
          onedit={(text) => draft.choose(field, text)}
        />
      {:else}
        <FieldInput
          {field}
          bind:value={() => choices[field.key], (text) => draft.choose(field, text ?? '')}
        />
      {/if}
    {/each}
  </div>
{/if}
<div class="picks">
  {#each page.picks as pick (pick.key)}<DesignPicker {pick} {draft} />{/each}
</div>

<style>
  li {
    padding: 5px 12px;
  }
  b {
    color: var(--accent);
  }
  .met b {
    color: var(--good);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px 12px;
  }
  .picks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 10px 14px;
  }
</style>
