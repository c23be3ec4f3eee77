<script lang="ts">
  import { untrack } from 'svelte';
  import { forecastsOf } from '#shared/features/actions/actions';
  import { sceneOptions } from '#shared/features/scenes/suggestions';
  import { dice, text } from '#shared/forms/specs';
  import type { RawFields } from '#shared/forms/values';
  import type { Command } from '#shared/rules/registered';
  import { asksForSecret } from '#shared/rules/secret';
  import { percent } from '#shared/util/text';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import DifficultyGuide from '../../../widgets/DifficultyGuide.svelte';
  import { filledIn } from '../../../widgets/forms';
  import { creatureField } from './fields';
  import GroupPanel from './GroupPanel.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';
  import RollTables from './RollTables.svelte';
  import SavePanel from './SavePanel.svelte';

  const FORMULA = dice('Any dice', { key: 'formula', blank: '2d6+3, 4d6kh3 or 8d6/2' });
  const LONGEST_FORMULA = 200;

  const first: { actor?: string; options?: RawFields } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const { fields } = session.system.combat.check;
  const form: { formula: string; actor: string; options: RawFields } = $state({
    formula: '',
    actor: untrack(() => first.actor) ?? selection.focused?.id ?? '',
    options: untrack(() => first.options) ?? sceneOptions(session.state, fields),
  });
  singleStepDraft('roll', form, { fresh: untrack(() => first.options !== undefined) });
  const { formula, actor, options } = $derived(form);
  let showAll = $state(false);

  const { sheet, combat } = session.system;
  const stats = (sheet.rollFor && combat.activities.terms.stats) || [];
  /** The command reads a formula that may name stats, since those are the roller's. */
  const formulaField = stats[0]
    ? text('Any dice', LONGEST_FORMULA, { key: FORMULA.key, blank: `2d6+3, or 2d6+${stats[0].value}` })
    : FORMULA;

  function addStat(name: string): void {
    form.formula = `${formula.trim().replace(/\+$/, '')}+${name}`;
  }

  const who = $derived(creatureField('who', 'Who', session.order, 'nobody'));
  const command: Command = $derived(
    formula.trim() === ''
      ? { type: 'check', options: filledIn(options), ...(actor && { actor }) }
      : { type: 'roll', formula, ...(actor && { actor }), ...(asksForSecret(options) && { secret: true }) },
  );
  const savers = $derived(
    actor && !selection.ids.includes(actor) ? [actor] : selection.subjects.map(({ id }) => id),
  );
  const [forecast] = $derived(forecastsOf(session.system, session.state, command));
</script>

<PanelForm
  title="Roll or check"
  confirm={command.type === 'roll' ? 'Roll' : 'Make the check'}
  onconfirm={() => table.submit(command)}
>
  {#snippet heading()}
    <Button look="quiet" onclick={() => table.open(SavePanel, { targets: savers })}>A save</Button>
    <Button look="quiet" onclick={() => table.open(GroupPanel, { options: filledIn(options) })}>
      As a group
    </Button>
  {/snippet}
  <div class="fields">
    <div class="half"><FieldInput field={formulaField} bind:value={form.formula} /></div>
    <div class="half"><RollTables /></div>
    {#if stats.length > 0 && formula.trim() !== ''}
      <div class="half wrap" role="group" aria-label="Add a stat">
        {#each stats as { value, label } (value)}
          <button
            type="button"
            class="chip smaller"
            onmousedown={(event) => event.preventDefault()}
            onclick={() => addStat(value)}
          >
            + {label}
          </button>
        {/each}
      </div>
    {:else}
      <p class="half muted small">
        Or leave the dice empty for this game’s own check, {session.system.combat.check.summary(
          session.state.house,
        )}:
      </p>
    {/if}
    <FieldInput field={who} bind:value={form.actor} />
    {#each fields.filter(({ rare }) => showAll || !rare) as field (field.key)}<FieldInput
        {field}
        bind:value={form.options[field.key]}
      />{/each}
    {#if !showAll}<Button look="quiet" onclick={() => (showAll = true)}>More options</Button>{/if}
  </div>
  <DifficultyGuide {fields} bind:options={form.options} />
  {#snippet footer()}
    {#if typeof forecast?.chance === 'number'}
      <strong class="accent">{percent(forecast.chance)} to succeed</strong>
      <span class="muted">{forecast.summary}</span>
    {/if}
  {/snippet}
</PanelForm>

<style>
  .half {
    grid-column: span 2;
    align-self: end;
  }
</style>
