<script lang="ts">
  import { untrack } from 'svelte';
  import { forecastsOf } from '../../../src-shared/play/actions';
  import type { Command, Typed } from '../../../src-shared/play/commands';
  import { findCreature } from '../../../src-shared/play/state';
  import type { Action, Forecast } from '../../../src-shared/play/system';
  import { percent, signed } from '../../../src-shared/text';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { getDesk } from '../desk.svelte';
  import { AIM_HINT, aimWhileOpen, namesOf } from './aiming.svelte';
  import { filledIn } from './forms';
  import PanelForm from './PanelForm.svelte';

  const { action }: { action: Action<unknown> } = $props();
  const desk = getDesk();
  const { session } = desk;
  let actorId = $state((desk.active ?? desk.focused)?.id ?? '');
  let options: Typed = $state({});
  let problem: string | null = $state(null);

  const actor = $derived(findCreature(session.state, actorId));
  const targets = $derived(action.targeted ? desk.selected.filter(({ id }) => id !== actorId) : []);

  const commandFor = (ids: string[]): Command => ({
    type: 'act',
    action: action.key,
    actor: actorId,
    targets: ids,
    options: filledIn(options),
  });
  const forecastFor = (id: string): Forecast | undefined =>
    forecastsOf(session.system, session.state, commandFor([id]))[0];
  const apply = (): string | null => desk.submit(commandFor(targets.map(({ id }) => id)));
  const forecast = $derived(targets.length === 1 && targets[0] ? forecastFor(targets[0].id) : undefined);

  if (untrack(() => action.targeted)) {
    aimWhileOpen(desk, {
      lettered: true,
      onpick: () => (problem = apply()),
      badge({ id, side, life }) {
        const likely =
          life !== 'dead' && (side !== actor?.side || targets.some((target) => target.id === id));
        const chance = likely ? forecastFor(id)?.chance : null;
        return typeof chance === 'number' ? percent(chance) : undefined;
      },
    });
  }
</script>

<PanelForm
  title={action.label}
  hint={action.targeted ? AIM_HINT : action.help}
  confirm={targets.length > 0
    ? `${action.label} ${namesOf(targets)}`
    : action.targeted
      ? action.label
      : 'Do it'}
  onconfirm={apply}
  unfocused={action.targeted}
  bind:problem
>
  {#snippet heading()}
    <label class="row muted">
      by
      <select bind:value={actorId} aria-label="Who acts">
        {#each desk.order as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/snippet}
  <div class="fields">
    {#each action.options as field (field.key)}
      <div class={['cell', { wide: field.kind === 'text' }]}>
        <FieldInput {field} bind:value={options[field.key]} />
      </div>
    {/each}
  </div>
  {#snippet footer()}
    {#if forecast}
      <p title={forecast.bonuses.map(({ label, value }) => `${label} ${signed(value)}`).join('\n')}>
        {#if forecast.chance !== null}<strong>{percent(forecast.chance)} to hit</strong>{/if}
        <span class="muted">{forecast.summary}</span>
      </p>
    {:else if action.targeted}
      <p class="muted">The chance to hit is on each target. Tab reaches the options.</p>
    {/if}
  {/snippet}
</PanelForm>

<style>
  select {
    width: 120px;
    min-height: 26px;
    padding-block: 0;
    color: var(--text);
  }
  .cell {
    display: grid;
  }
  .wide {
    grid-column: span 4;
  }
  strong {
    color: var(--accent);
  }
</style>
