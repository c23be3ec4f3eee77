<script lang="ts">
  import { untrack } from 'svelte';
  import { groupActionsOf, groupOdds, isOpposed, oddsInGroup } from '#shared/features/scenes/group';
  import { npcsIn } from '#shared/features/scenes/staging';
  import { sceneOptions } from '#shared/features/scenes/suggestions';
  import { findField, type FormField } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import { heroesIn } from '#shared/model/state';
  import type { CommandOf } from '#shared/rules/registered';
  import { percent } from '#shared/util/text';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import DifficultyGuide from '../../../widgets/DifficultyGuide.svelte';
  import { filledIn } from '../../../widgets/forms';
  import CreatureChecklist from './CreatureChecklist.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const first: { action?: string; options?: RawFields; against?: string[] } = $props();
  const session = getSession();
  const table = getTableUi();
  const { system } = session;
  const actions = groupActionsOf(system).toSorted((a, b) => a.label.localeCompare(b.label));
  const WHAT: FormField = {
    key: 'what',
    label: 'Everyone rolls',
    kind: 'choice',
    blank: `a plain check, ${system.combat.check.summary(session.state.house)}`,
    choices: actions.map(({ key, label }) => ({ value: key, label })),
    wide: true,
  };
  const upAmong = (creatures: readonly { id: string; life: string }[]): string[] =>
    creatures.flatMap(({ id, life }) => (life === 'up' ? id : []));

  const fieldsOf = (key: string): readonly FormField[] =>
    actions.find((each) => each.key === key)?.options ?? system.combat.check.fields;
  const form = $state(
    untrack(() => ({
      what: first.action ?? '',
      options: first.options ?? sceneOptions(session.state, fieldsOf(first.action ?? '')),
      skills: {} as RawFields,
      rollers: upAmong(heroesIn(session.state)),
      listeners: first.against ?? upAmong(npcsIn(session.state)),
    })),
  );
  singleStepDraft('group check', form, { fresh: untrack(() => first.options !== undefined) });
  const { what, options, skills, rollers, listeners } = $derived(form);
  const action = $derived(actions.find(({ key }) => key === what));
  const fields = $derived(fieldsOf(what));
  let showAll = $state(false);

  const ownSkills = $derived(!action && findField(fields, 'skill') !== undefined);
  const shown = $derived(
    fields.filter(({ key, rare }) => (showAll || !rare) && !(ownSkills && key === 'skill')),
  );
  const opposed = $derived(isOpposed(session.system, session.state, action, filledIn(options)));
  const others = $derived(session.order.filter(({ id }) => !rollers.includes(id)));
  const command: CommandOf<'group'> = $derived({
    type: 'group',
    targets: rollers,
    against: opposed ? listeners.filter((id) => !rollers.includes(id)) : [],
    options: filledIn(options),
    ...(action && { action: action.key }),
    ...(ownSkills && { skills: filledIn(skills) }),
  });
  const chances = $derived(
    new Map(rollers.map((id) => [id, oddsInGroup(system, session.state, command, id)?.chance])),
  );
  const known = $derived([...chances.values()].filter((chance) => typeof chance === 'number'));

  /** When the roll changes, keeps the typed options that the new roll also has. */
  function carryOver(): void {
    const hasOpponents = action?.targeted && listeners.length > 0;
    const kept = Object.entries(filledIn(options)).flatMap(([key, text]): [string, string][] => {
      const field = findField(fields, key);
      const fits = field && !(hasOpponents && field === findField(fields, 'difficulty'));
      return fits && field.kind !== 'choice' ? [[field.key, text]] : [];
    });
    form.options = { ...(!hasOpponents && sceneOptions(session.state, fields)), ...Object.fromEntries(kept) };
  }
</script>

<PanelForm title="Group check" confirm="Everyone rolls" onconfirm={() => table.submit(command)}>
  <div class="fields">
    {#if actions.length > 0}<FieldInput field={WHAT} bind:value={form.what} onsettle={carryOver} />{/if}
    {#each shown as field (field.key)}<FieldInput {field} bind:value={form.options[field.key]} />{/each}
    {#if !showAll}<Button look="quiet" onclick={() => (showAll = true)}>More options</Button>{/if}
  </div>
  <DifficultyGuide {fields} bind:options={form.options} />
  <CreatureChecklist legend="Who rolls" creatures={session.order} bind:chosen={form.rollers}>
    {#snippet beside({ id, name })}
      {const chance = $derived(chances.get(id))}
      {#if ownSkills && chances.has(id)}
        <input class="skill" bind:value={form.skills[id]} aria-label="{name}’s skill" placeholder="skill" />
      {/if}
      <strong class="chance">{typeof chance === 'number' ? percent(chance) : ''}</strong>
    {/snippet}
  </CreatureChecklist>
  {#if opposed && others.length > 0}
    <CreatureChecklist legend="Against" creatures={others} bind:chosen={form.listeners} />
  {/if}
  {#snippet footer()}
    {#if known.length > 1 && known.length === rollers.length}
      {const { any, half, all } = $derived(groupOdds(known))}
      <p role="status" aria-label="Odds">
        Anyone <strong>{percent(any)}</strong> · Half <strong>{percent(half)}</strong> · All
        <strong>{percent(all)}</strong>
      </p>
    {/if}
  {/snippet}
</PanelForm>

<style>
  strong {
    color: var(--accent);
  }
  .chance {
    min-width: 48px;
    text-align: right;
  }
  .skill {
    width: 56px;
    min-height: 24px;
    margin-block: 1px;
    padding-block: 0;
  }
</style>
