<script lang="ts">
  import { readText } from '#shared/forms/fields';
  import {
    approachFields,
    sceneRollsIn,
    wayKey,
    wayOf,
    withSceneRoll,
    type ApproachOdds,
  } from '#shared/prep/encounters/approaches';
  import type { PlannedApproach } from '#shared/prep/encounters/model';
  import Button from '../../../ui/Button.svelte';
  import { StoredText } from '../../../ui/stored-text.svelte';
  import StoredField from '../../../ui/StoredField.svelte';
  import Unsaved from '../../../ui/Unsaved.svelte';
  import DifficultyGuide from '../../../widgets/DifficultyGuide.svelte';
  import { updated } from '../../../widgets/editor/edits';
  import { getEditor } from '../encounter-editor.svelte';
  import Odds from './Odds.svelte';

  const LONGEST_LABEL = 60;

  const { approach, odds }: { approach: PlannedApproach; odds: ApproachOdds | undefined } = $props();
  const editor = getEditor();
  const { system } = editor.campaign;
  const ways = sceneRollsIn(system);
  const way = $derived(wayOf(system, approach));
  const fields = $derived(approachFields(system, approach));
  const of = $derived(`${editor.encounter.id} ${approach.id}`);

  const change = (title: string, read: () => Partial<PlannedApproach>): string | null =>
    editor.change(title, (old) => ({ ...old, approaches: updated(old.approaches, approach.id, read()) }));

  const label = new StoredText({
    id: () => `${of} label`,
    value: () => approach.label,
    save: (text) =>
      change('Rename an approach', () => ({ label: readText('What they try', text, LONGEST_LABEL) })),
  }).followValue();

  const set = (key: string, text: string): string | null =>
    change('Change an approach', () => ({ options: { ...approach.options, [key]: text.trim() } }));

  const remove = (): void =>
    editor.changeOrNotify(`Remove ${approach.label}`, (old) => ({
      ...old,
      approaches: old.approaches.filter(({ id }) => id !== approach.id),
    }));
</script>

<li class="card" aria-label={approach.label}>
  <div class="terms">
    <div class="row">
      <input class="label grow" aria-label="What they try" bind:value={label.text} {@attach label.watch} />
      <Button look="quiet" aria-label="Remove {approach.label}" onclick={remove}>Remove</Button>
    </div>
    <Unsaved stored={label} />
    <div class="fields">
      {#if ways.length > 1}
        <StoredField
          {of}
          field={{
            key: 'roll',
            label: 'Roll',
            kind: 'choice',
            choices: ways.map((each) => ({ value: wayKey(each), label: each.label })),
          }}
          value={way ? wayKey(way) : ''}
          onsave={(chosen) => change('Change an approach', () => withSceneRoll(system, approach, chosen))}
        />
      {/if}
      {#each fields as field (field.key)}
        <StoredField
          {of}
          {field}
          value={approach.options[field.key] ?? ''}
          onsave={(text) => set(field.key, text)}
        />
      {/each}
    </div>
    <DifficultyGuide {fields} options={approach.options} onpick={set} />
  </div>
  {#if odds}<Odds {odds} />{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 24px;
    padding: 8px 14px 12px;
  }
  .terms {
    display: grid;
    align-content: start;
    gap: 6px;
  }
  .label {
    margin-left: -7px;
    padding: 0 6px;
    border-color: transparent;
    background: none;
    font: 500 18px var(--title);
  }
  .label:hover {
    border-color: var(--edge);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px 8px;
  }
</style>
