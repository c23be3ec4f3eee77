<!-- Finds a spell among a creature's own and then all of the campaign's, and goes on to aim it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { aimOf } from '#shared/features/actions/actions';
  import type { Activity } from '#shared/model/activity';
  import { findSpells, spellLevelText, type FoundSpell } from '#shared/prep/spells';
  import { actionFor } from '#shared/rules/abilities';
  import { concentrationOf } from '#shared/rules/sustained';
  import { getPrep, getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import Card from '../../../ui/Card.svelte';
  import LiveText from '../../../widgets/LiveText.svelte';
  import ActionPanel from './ActionPanel.svelte';
  import { actCommand } from './actions';
  import ActorPicker from './ActorPicker.svelte';
  import PanelForm from './PanelForm.svelte';

  /** The rest are reached by typing, so that the panel opens at once. */
  const MOST_LISTED = 60;

  const { firstActor }: { firstActor?: string } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const prep = getPrep();
  const { system } = session;

  let actorId = $state(
    untrack(() => firstActor) ?? (session.active ?? selection.focused ?? session.order[0])?.id ?? '',
  );
  let search = $state('');
  /** The spell is kept by name, so that it stays chosen as it is learnt and moves up the list. */
  let chosenName = $state('');
  let chosenWay = $state('');

  const actor = $derived(session.order.find(({ id }) => id === actorId));
  const found = $derived(actor ? findSpells(prep.campaign, actor, search) : []);
  const listed = $derived(found.slice(0, MOST_LISTED));
  const current = $derived(listed.find(({ spell }) => spell.name === chosenName) ?? listed[0]);
  const action = $derived(current && actionFor(system, current.spell));
  const ways = $derived((actor && current && system.content.spells?.waysToCast(actor, current.spell)) ?? []);
  const usualWay = $derived(ways.find(({ isSpent }) => !isSpent) ?? ways[0]);
  const way = $derived(ways.find(({ label }) => label === chosenWay) ?? usualWay);
  const held = $derived(actor && concentrationOf(actor)?.concentration);

  const headingOf = (entry: FoundSpell | undefined): string | undefined =>
    entry && (entry.isLasting ? 'Still at work' : entry.isKnown ? 'Its own' : 'All spells');

  function choose(spell: Activity | undefined): void {
    chosenName = spell?.name ?? '';
    chosenWay = '';
  }

  function cast(): string | null {
    if (!actor || !current || !action) return `No spell is called “${search}”.`;
    const carrying = current.isKnown ? action : { ...action, carries: current.spell };
    const options = way === usualWay ? undefined : way?.options;
    if (aimOf(system, session.state, action, actor, {}).kind === 'none')
      return table.submit(actCommand(carrying, actor, [], options));
    table.open(ActionPanel, { action: carrying, firstActor: actor.id, firstOptions: options });
    return null;
  }

  function learnOrForget(): void {
    if (!current) return;
    const { spell, isKnown } = current;
    const targets = [actorId];
    choose(spell);
    const problem = session.send(
      isKnown
        ? { type: 'forget', targets, name: spell.name }
        : { type: 'learn', targets, ability: {}, activity: spell },
    );
    if (problem) table.notices.say(problem);
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || !current) return;
    event.preventDefault();
    choose(listed.at((listed.indexOf(current) + by) % listed.length)?.spell);
  }
</script>

<PanelForm title="Cast" confirm="Cast" onconfirm={cast}>
  {#snippet heading()}<ActorPicker bind:value={actorId} />{/snippet}
  <input
    bind:value={search}
    aria-label="Find a spell"
    placeholder="Type a name, or a level"
    {onkeydown}
    oninput={() => choose(undefined)}
  />
  <div class="list scrolls" role="group" aria-label="Spells">
    {#each listed as entry, at (entry.spell.name)}
      {#if !search && headingOf(entry) !== headingOf(listed[at - 1])}
        <h3 class="caption">{headingOf(entry)}</h3>
      {/if}
      <button
        type="button"
        class={['row', { own: entry.isKnown }]}
        tabindex={entry === current ? 0 : -1}
        aria-current={entry === current}
        title={spellLevelText(entry.level)}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => choose(entry.spell)}
        ondblclick={cast}
        {@attach (button) => void (entry === current && button.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="grow clipped">{entry.spell.name}</span>
        <span class="muted smaller rigid">{entry.isLasting ? 'again' : entry.level}</span>
      </button>
    {:else}
      <p class="muted">None by that name.</p>
    {/each}
    {#if found.length > listed.length}<p class="muted">
        Type to find {found.length - listed.length} more.
      </p>{/if}
  </div>
  {#if action?.card}
    <div class="about stack scrolls line-above">
      <Card lines={action.card(session.state.house)} />
      {#if current?.spell.text}<p class="muted small">
          <LiveText text={current.spell.text} actor={actorId} />
        </p>{/if}
    </div>
  {/if}
  {#snippet footer()}
    {#if ways.length > 1}
      <div class="wrap ways smaller" role="group" aria-label="How it is cast">
        {#each ways as each (each.label)}
          <Button dimmed={each.isSpent} aria-pressed={each === way} onclick={() => (chosenWay = each.label)}>
            {each.label}
          </Button>
        {/each}
      </div>
    {:else if way}
      <p class={way.isSpent ? 'problem' : 'muted'}>{way.label}</p>
    {/if}
    {#if held && current?.spell.concentration && !current.isLasting}<p class="accent">
        This ends {held}.
      </p>{/if}
  {/snippet}
  {#snippet buttons()}
    {#if current}<Button onclick={learnOrForget}>{current.isKnown ? 'Forget' : 'Learn'}</Button>{/if}
  {/snippet}
</PanelForm>

<style>
  div.list {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: start;
    max-height: 150px;
  }
  .list button {
    gap: 4px;
    padding: 3px 6px;
    border-radius: 5px;
    outline-offset: -2px;
  }
  .list > :is(h3, p) {
    grid-column: 1 / -1;
    padding: 4px 6px 1px;
  }
  .own {
    color: var(--accent);
    font-weight: 600;
  }
  [aria-current='true'],
  .ways :global([aria-pressed='true']) {
    background: color-mix(in srgb, var(--accent-fill) 18%, var(--card));
  }
  div.about {
    flex-shrink: 1;
    gap: 4px;
    align-content: start;
    height: 320px;
    min-height: 48px;
    padding-top: 6px;
  }
  .ways {
    gap: 3px;
  }
  .ways :global(button) {
    height: 24px;
    padding-inline: 7px;
  }
</style>
