<script lang="ts">
  import { union } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { ownActionsOf } from '#shared/rules/abilities';
  import { abilitiesOn } from '#shared/rules/repertoire';
  import type { Action } from '#shared/rules/system/actions';
  import { normalized } from '#shared/util/text';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import Card from '../../../ui/Card.svelte';
  import AbilityForm from './AbilityForm.svelte';
  import { beginAction } from './actions';
  import ActorPicker from './ActorPicker.svelte';
  import PanelForm from './PanelForm.svelte';

  const { firstActor }: { firstActor?: string } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const { system } = session;

  let actorId = $state(
    untrack(() => firstActor) ?? (session.active ?? selection.focused ?? session.order[0])?.id ?? '',
  );
  let search = $state('');
  let place = $state(0);

  const actor = $derived(session.order.find(({ id }) => id === actorId));
  const own = $derived(actor ? ownActionsOf(system, actor) : []);
  const listed = $derived.by(() => {
    const isTimely = ({ outsideCombat = false }: Action<unknown>): number =>
      Number(outsideCombat !== (session.stage === 'fighting'));
    const all = [
      ...own,
      ...system.combat.actions
        .filter(({ typedOnly }) => !typedOnly)
        .toSorted((a, b) => a.label.localeCompare(b.label)),
    ].toSorted((a, b) => Number(own.includes(b)) - Number(own.includes(a)) || isTimely(b) - isTimely(a));
    const starting = all.filter(({ label }) => normalized(label).startsWith(normalized(search)));
    const containing = all.filter(({ label, key }) =>
      normalized(`${label} ${key}`).includes(normalized(search)),
    );
    return union(starting, containing);
  });
  const current = $derived(listed[Math.min(place, listed.length - 1)]);
  const ability = $derived(actor && current && abilitiesOn(actor.sheet)[own.indexOf(current)]);

  const hasHeadings = system.combat.actions.some(({ outsideCombat }) => outsideCombat);
  const headingOf = (action: Action<unknown> | undefined): string | undefined =>
    action && (own.includes(action) ? 'Its own' : action.outsideCombat ? 'Outside combat' : 'In combat');

  function use(action: Action<unknown> | undefined): string | null {
    if (!action) return `Nothing is called “${search}”.`;
    beginAction(table, action, actor);
    return null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    place = (place + by + listed.length) % Math.max(1, listed.length);
  }
</script>

<PanelForm
  title="Abilities"
  confirm={current ? `Use ${current.label}` : 'Use'}
  onconfirm={() => use(current)}
>
  {#snippet heading()}<ActorPicker bind:value={actorId} />{/snippet}
  <input
    bind:value={search}
    aria-label="Find an ability"
    placeholder="Type to find"
    {onkeydown}
    oninput={() => (place = 0)}
  />
  <div class="list scrolls">
    {#each listed as action, at (action.key)}
      {#if hasHeadings && !search && headingOf(action) !== headingOf(listed[at - 1])}
        <h3 class="caption">{headingOf(action)}</h3>
      {/if}
      <button
        type="button"
        class={['row', { own: own.includes(action) }]}
        tabindex={action === current ? 0 : -1}
        aria-current={action === current}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => (place = at)}
        ondblclick={() => use(action)}
        {@attach (button) => void (action === current && button.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="grow clipped">{action.label}</span>
        {#if actor && action.standing?.(actor)}<span class="chip">{action.standing(actor)}</span>{/if}
      </button>
    {:else}
      <p class="muted">None by that name.</p>
    {/each}
  </div>
  {#snippet footer()}
    <div class="about line-above">
      {#if ability?.flavour}<p class="muted"><i>{ability.flavour}</i></p>{/if}
      {#if current && !own.includes(current)}<p class="muted">{current.help}</p>{/if}
      {#if current?.card}<Card lines={current.card(session.state.house)} />{/if}
    </div>
    {#if actor}
      <div class="row">
        <Button onclick={() => table.openFor(actor.id, AbilityForm)}>New ability</Button>
        {#if ability}<Button onclick={() => table.openFor(actor.id, AbilityForm, { ability })}>
            Edit {current?.label}
          </Button>{/if}
      </div>
    {/if}
  {/snippet}
</PanelForm>

<style>
  div.list {
    flex-shrink: 1;
    min-height: 96px;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: start;
    height: 232px;
  }
  button {
    gap: 4px;
    padding: 3px 6px;
    border-radius: 5px;
    outline-offset: -2px;
  }
  h3 {
    grid-column: 1 / -1;
    padding: 4px 6px 1px;
  }
  .own {
    color: var(--accent);
    font-weight: 600;
  }
  [aria-current='true'] {
    background: color-mix(in srgb, var(--accent-fill) 18%, var(--card));
  }
  .about {
    display: grid;
    align-content: start;
    gap: 4px;
    min-height: min(150px, 100vh - 570px);
    padding-top: 6px;
  }
</style>
