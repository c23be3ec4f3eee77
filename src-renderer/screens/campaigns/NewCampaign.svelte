<script lang="ts">
  import { LONGEST_CAMPAIGN_NAME } from '#shared/formats/campaign-file';
  import { readText, typedForm } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import { ROLLING_SIDES, type RollingSide } from '#shared/model/creature';
  import type { DiceHabit } from '#shared/model/state';
  import { systemOf, SYSTEMS } from '#shared/systems/registry';
  import { attempt } from '#shared/util/refusal';
  import type { Library } from '../../state/library.svelte';
  import Button from '../../ui/Button.svelte';
  import DraftNotice from '../../ui/DraftNotice.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import { autofocus } from '../../ui/keys';
  import { diceHabitRule } from '../../widgets/dice-habit';
  import RuleRow from '../../widgets/RuleRow.svelte';

  const { library, oncreated, oncancel }: { library: Library; oncreated: () => void; oncancel: () => void } =
    $props();

  const form = $state({
    name: '',
    systemId: SYSTEMS[0]?.id ?? '',
    starter: '',
    house: {} as RawFields,
    diceHabits: { party: 'rolled', foes: 'rolled' } as Record<RollingSide, DiceHabit>,
  });
  const draft = new FormDraft('new campaign', form);
  const { name, house, diceHabits } = $derived(form);
  const system = $derived(systemOf(form.systemId));
  const starters = $derived(system.definable?.starters ?? []);
  /** The first starting point is the game as it comes, which needs no definition. */
  const starter = $derived(starters.slice(1).find(({ key }) => key === form.starter));
  let problem: string | null = $state(null);

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const read = attempt(() => readText('The name', name, LONGEST_CAMPAIGN_NAME));
    problem = read.kind === 'refusal' ? read.reason : null;
    if (read.kind === 'refusal') return;
    const founding = $state.snapshot({ type: 'found' as const, house: starter ? {} : house, diceHabits });
    if (!(await library.create(read.value, system, founding, starter))) return;
    draft.clear();
    oncreated();
  }
</script>

<form class="card" aria-labelledby="new-campaign" onsubmit={create}>
  <h2 id="new-campaign">A new campaign</h2>
  <DraftNotice {draft} />
  <label>
    <span class="caption">Name</span>
    <input
      bind:value={form.name}
      placeholder="The Sunken Granary"
      aria-invalid={problem !== null}
      {@attach autofocus}
    />
  </label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}

  <fieldset>
    <legend class="caption">Game</legend>
    <div class="systems">
      {#each SYSTEMS as { id, name: title, summary } (id)}
        <label class="system card">
          <input
            type="radio"
            name="system"
            value={id}
            bind:group={form.systemId}
            onchange={() => (form.house = {})}
          />
          <strong>{title}</strong>
          <span class="muted">{summary}</span>
        </label>
      {/each}
    </div>
  </fieldset>

  {#if starters.length > 0}
    <fieldset>
      <legend class="caption">Starting point, which you can change on the Game screen</legend>
      <div class="systems">
        {#each starters as { key, name: title, summary } (key)}
          <label class="system card">
            <input
              type="radio"
              name="starter"
              checked={key === (starter ?? starters[0])?.key}
              onchange={() => (form.starter = key)}
            />
            <strong>{title}</strong>
            <span class="muted">{summary}</span>
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}

  <fieldset>
    <legend class="caption">House rules and dice, which you can change later</legend>
    {#each system.houseRules.filter(({ offered, defines }) => offered && !(defines && starter)) as rule (rule)}
      <RuleRow {rule}>
        {#snippet children(field)}<FieldInput
            {field}
            bind:value={
              () => house[rule.key] ?? typedForm(rule.default),
              (value) => (form.house[rule.key] = value ?? '')
            }
          />{/snippet}
      </RuleRow>
    {/each}
    {#each ROLLING_SIDES as side (side)}
      <RuleRow rule={diceHabitRule(side)}>
        {#snippet children(field)}<FieldInput {field} bind:value={form.diceHabits[side]} />{/snippet}
      </RuleRow>
    {/each}
  </fieldset>

  <footer class="row">
    <Button keys="Escape" onclick={oncancel}>Cancel</Button>
    <Button once type="submit" look="primary" keys="Enter">Create</Button>
  </footer>
</form>

<style>
  form {
    display: grid;
    gap: 16px;
    padding: 20px 24px;
  }
  .caption {
    display: block;
    margin-bottom: 6px;
    padding: 0;
  }
  .problem {
    margin-top: -10px;
  }
  .systems {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 10px;
  }
  .system {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 3px 10px;
    padding: 12px;
    background: var(--panel);
    cursor: pointer;
  }
  .system:has(:checked) {
    border-color: var(--accent);
  }
  .system span {
    grid-column: 2;
  }
  footer {
    position: sticky;
    bottom: -48px;
    justify-content: end;
    margin-block: -10px;
    padding-block: 10px;
    background: var(--card);
  }
</style>
