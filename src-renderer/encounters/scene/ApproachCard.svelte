<script lang="ts">
  import { readText } from '../../../src-shared/play/fields';
  import {
    approachFields,
    wayOf,
    waysIn,
    withWay,
    type ApproachOdds,
  } from '../../../src-shared/prep/encounters/approaches';
  import type { PlannedApproach } from '../../../src-shared/prep/encounters/model';
  import { updated } from '../../dungeons/key/edits';
  import DifficultyGuide from '../../scenes/DifficultyGuide.svelte';
  import Button from '../../ui/Button.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { getPlan } from '../plan.svelte';
  import Odds from './Odds.svelte';

  const LONGEST_LABEL = 60;

  const { approach, odds }: { approach: PlannedApproach; odds: ApproachOdds | undefined } = $props();
  const plan = getPlan();
  const { system } = plan.campaign;
  const ways = waysIn(system);
  const way = $derived(wayOf(system, approach));
  const fields = $derived(approachFields(system, approach));
  let problem: string | null = $state(null);

  function change(title: string, read: () => Partial<PlannedApproach>): void {
    problem = plan.change(title, (old) => ({
      ...old,
      approaches: updated(old.approaches, approach.id, read()),
    }));
  }

  const set = (key: string, text: string): void =>
    change('Change an approach', () => ({ options: { ...approach.options, [key]: text.trim() } }));

  const remove = (): void =>
    plan.make(`Remove ${approach.label}`, (old) => ({
      ...old,
      approaches: old.approaches.filter(({ id }) => id !== approach.id),
    }));
</script>

<li class="card" aria-label={approach.label}>
  <div class="terms">
    <div class="row">
      <input
        class="label grow"
        aria-label="What they try"
        value={approach.label}
        onchange={({ currentTarget }) =>
          change('Rename an approach', () => ({
            label: readText('What they try', currentTarget.value, LONGEST_LABEL),
          }))}
      />
      <Button look="quiet" aria-label="Remove {approach.label}" onclick={remove}>Remove</Button>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="fields">
      {#if ways.length > 1}
        <FieldInput
          field={{
            key: 'roll',
            label: 'Roll',
            kind: 'choice',
            choices: ways.map(({ label }) => ({ value: label, label })),
          }}
          value={way?.label}
          onsettle={(label) => change('Change an approach', () => withWay(system, approach, label))}
        />
      {/if}
      {#each fields as field (field.key)}
        <FieldInput
          {field}
          value={approach.options[field.key] ?? ''}
          onsettle={(text) => set(field.key, text)}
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
