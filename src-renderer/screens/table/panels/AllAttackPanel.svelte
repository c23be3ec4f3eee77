<!-- Aims the attack of a whole row of the turn order. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { attacksOpenTo } from '#shared/features/actions/all-attack';
  import { forecastsOf } from '#shared/features/actions/actions';
  import type { RawFields } from '#shared/forms/values';
  import { areEnemies, type Creature } from '#shared/model/creature';
  import { orderRowOf, pluralKindOf } from '#shared/model/order-rows';
  import { findCreature } from '#shared/model/state';
  import { percent } from '#shared/util/text';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { filledIn } from '../../../widgets/forms';
  import SeveralTargets from './SeveralTargets.svelte';
  import { aimWhileOpen, briefNamesOf } from './aiming.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const { member }: { member: string } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const form: { action: string; options: RawFields } = $state({ action: 'attack', options: {} });
  singleStepDraft('all attack', form);
  let overrules = $state(false);
  // The options of a draft are never folded away, since they change the rolls.
  let showsOptions = $state(untrack(() => Object.keys(filledIn(form.options)).length > 0));
  let problem: string | null = $state(null);

  const creature = $derived(findCreature(session.state, member));
  const attacks = $derived(attacksOpenTo(session.system, creature));
  const fields = $derived(
    attacks.find(({ key }) => key === form.action)?.options.filter(({ rare }) => !rare) ?? [],
  );

  // The row may be selected to open its menu, and is not its own target.
  untrack(() => {
    const row = orderRowOf(session.state, member);
    selection.select(selection.creatures.flatMap((each) => (row.includes(each) ? [] : each.id)));
  });

  function play(): string | null {
    problem = table.submit({
      type: 'allAttack',
      member,
      action: form.action,
      targets: [...selection.ids],
      options: filledIn(form.options),
      ...(overrules && { overrule: { note: '' } }),
    });
    // Clear the selection, or the next number that is typed would be dealt to the target as damage.
    if (problem === null) selection.select([]);
    return problem;
  }

  function badge(target: Creature): string | undefined {
    if (!creature || !areEnemies(creature, target) || target.life === 'dead') return undefined;
    const attack = {
      action: form.action,
      actor: member,
      targets: [target.id],
      options: filledIn(form.options),
    };
    const [odds] = forecastsOf(session.system, session.state, { type: 'act', ...attack });
    return typeof odds?.chance === 'number' && !odds.objection ? percent(odds.chance) : undefined;
  }

  aimWhileOpen({
    lettered: true,
    onpick: play,
    badge,
    get actor() {
      return creature;
    },
  });
</script>

<PanelForm
  title="All {pluralKindOf(creature?.name ?? '')} attack"
  hint="Click one target for all. Or pick several to spread them, or none for the nearest in reach."
  confirm={selection.ids.length > 0 ? `On ${briefNamesOf(selection.creatures)}` : 'On the nearest'}
  onconfirm={play}
  unfocused
  bind:problem
>
  <div class="row">
    <SeveralTargets /><span class="grow"></span>
    {#if !showsOptions}<Button look="quiet" onclick={() => (showsOptions = true)}>Options</Button>{/if}
  </div>
  <div class="fields">
    {#if attacks.length > 1}
      <label>
        <span class="muted field-label">Attack</span>
        <select bind:value={form.action} onchange={() => (form.options = {})}>
          {#each attacks as { key, label } (key)}<option value={key}>{label}</option>{/each}
        </select>
      </label>
    {/if}
    {#each showsOptions ? fields : [] as field (field.key)}<FieldInput
        {field}
        bind:value={form.options[field.key]}
      />{/each}
  </div>
  <label class="row">
    <input type="checkbox" bind:checked={overrules} /> Each attacks even where a rule objects
  </label>
</PanelForm>
