<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { difficultyOf } from '#shared/features/exploration/doors';
  import { explorersOf } from '#shared/features/exploration/party';
  import { DUNGEON_CHECK_FIELDS, forecastDungeonCheck } from '#shared/features/traps/dungeon-checks';
  import { tidied } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import { doorName } from '#shared/grid/lookup';
  import { findCreature } from '#shared/model/state';
  import type { Command } from '#shared/rules/registered';
  import { formatNumber, percent } from '#shared/util/text';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import ActorPicker from '../panels/ActorPicker.svelte';
  import { singleStepDraft } from '../panels/panel-draft.svelte';
  import PanelForm from '../panels/PanelForm.svelte';

  const WAYS = { pick: 'Pick the lock', bash: 'Bash it' } as const;

  const { id }: { id: string } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const { system } = session;

  const door = $derived(session.state.field?.doors.find((each) => each.id === id));
  const form: { actor: string; options: RawFields } = $state({
    actor: untrack(() => (selection.focused ?? explorersOf(session.state)[0])?.id ?? ''),
    options: {},
  });
  singleStepDraft('door', form, { about: untrack(() => id) });
  const { actor, options } = $derived(form);
  let problem: string | null = $state(null);
  const creature = $derived(findCreature(session.state, actor));
  const ways = $derived(
    !door || door.open || door.secret ? [] : door.locked ? (['pick', 'bash'] as const) : (['bash'] as const),
  );

  const play = (command: Command): void => void (problem = table.submit(command));
  const alter = (how: 'lock' | 'unlock' | 'find'): void => play({ type: 'alterDoor', door: id, how });
</script>

{#if door}
  <PanelForm title={upperFirst(doorName(door))} hint={door.note} bind:problem unfocused>
    {#snippet heading()}{#if ways.length > 0}<ActorPicker bind:value={form.actor} />{/if}{/snippet}
    {#if door.secret}
      <p class="muted">
        It passes for wall. A search finds it with {system.combat.hazards.notice.name} against
        {formatNumber(difficultyOf(system, door, 'notice'))}.
      </p>
    {/if}
    {#each ways as how (how)}
      {const difficulty = $derived(difficultyOf(system, door, how))}
      {const odds = $derived(
        creature && forecastDungeonCheck(system, session.state, creature, how, difficulty),
      )}
      <div class="row way">
        <Button
          title={odds?.objection}
          dimmed={Boolean(odds?.objection)}
          onclick={() =>
            play({ type: 'force', how, door: id, actor, options: tidied(DUNGEON_CHECK_FIELDS, options) })}
        >
          {WAYS[how]}
        </Button>
        <span class="muted grow">{system.combat.hazards[how].name} against {formatNumber(difficulty)}</span>
        {#if odds && odds.chance !== null}<strong>{percent(odds.chance)}</strong>{/if}
      </div>
    {/each}
    {#if ways.length > 0}
      <div class="fields">
        {#each DUNGEON_CHECK_FIELDS.filter(({ rare }) => !rare) as field (field.key)}
          <FieldInput {field} bind:value={form.options[field.key]} />
        {/each}
      </div>
    {/if}
    <h3 class="caption">With no roll</h3>
    <div class="row wrap">
      {#if door.secret}<Button onclick={() => alter('find')}>The party finds it</Button>{/if}
      {#if door.locked}
        <Button onclick={() => alter('unlock')}>Unlock it</Button>
      {:else}
        {#if !door.open}<Button onclick={() => alter('lock')}>Lock it</Button>{/if}
        {#if !door.secret}
          <Button onclick={() => play({ type: 'swing', door: id, open: !door.open, byHand: true })}>
            It {door.open ? 'shuts' : 'opens'} by itself
          </Button>
        {/if}
      {/if}
    </div>
  </PanelForm>
{/if}

<style>
  .way :global(button) {
    flex: none;
    width: 104px;
  }
</style>
