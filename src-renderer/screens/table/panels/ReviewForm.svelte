<!-- The review of a save for many, or of an area's attack: a row for each target, which Apply plays as one step. -->
<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { tick, type Snippet } from 'svelte';
  import type { Calls, PreviewRow, SharedRoll } from '#shared/engine/save-preview';
  import { isHero } from '#shared/model/creature';
  import { findCreature } from '#shared/model/state';
  import type { Command } from '#shared/rules/registered';
  import { formatNumber } from '#shared/util/text';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { isPressed } from '../../../ui/keys';
  import PanelForm from './PanelForm.svelte';
  import ReviewRow from './ReviewRow.svelte';

  interface Props {
    title: string;
    hint: string;
    /** The command so far, or the reason why there is none yet. */
    command: Command | string;
    calls: Calls;
    /** Names the save above the rows, where nothing else in the panel does. */
    showsSave?: boolean;
    heading?: Snippet;
    /** What stands above the rows. */
    children: Snippet;
  }

  let { title, hint, command, calls = $bindable(), showsSave = false, heading, children }: Props = $props();
  const session = getSession();
  const table = getTableUi();
  let list: HTMLElement | undefined = $state();
  let problem: string | null = $state(null);
  /** Half of a total is often no total, so its problem waits until the DM has finished typing. */
  let typing: string | null = $state(null);

  const preview = $derived(typeof command === 'string' ? undefined : session.preview(command, calls));
  const rows = $derived(preview?.rows ?? []);
  const shared = $derived(preview?.shared ?? []);
  const awaited = $derived([...shared, ...rows].filter(({ isAwaited }) => isAwaited));
  const heroes = $derived(
    rows.filter(({ id, result }) => {
      const creature = findCreature(session.state, id);
      return result.kind === 'save' && creature && isHero(creature);
    }),
  );

  const without = (fields: Calls['totals'], id: string): Calls['totals'] =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => key !== id));

  function call(id: string, text: string): void {
    typing = id;
    calls = { ...calls, totals: { ...calls.totals, [id]: text }, rulings: without(calls.rulings, id) };
  }

  function rule({ id, problem: isWrong }: PreviewRow, share: string): void {
    const fitting = Object.entries(calls.rulings).filter(([, value]) =>
      rows[0]?.result.shares.some((each) => each.value === value),
    );
    const rulings = { ...Object.fromEntries(fitting), [id]: share };
    calls = { ...calls, rulings, totals: isWrong ? without(calls.totals, id) : calls.totals };
  }

  function leaveToRetcon(ids: string[]): void {
    calls = { ...calls, rolled: [...calls.rolled, ...ids], totals: ids.reduce(without, calls.totals) };
  }

  function rollTheRest(): void {
    // An attack that has just been rolled may bring a roll for damage with it.
    while (awaited.length > 0) leaveToRetcon(awaited.map(({ id }) => id));
    problem = null;
    focusOn(undefined);
  }

  function focusOn(id: string | undefined): void {
    const inputs = [...(list?.querySelectorAll<HTMLElement>('[data-call]') ?? [])];
    const form = list?.closest('form');
    const rest = rows.length > 0 ? form?.querySelector<HTMLElement>('[type=submit]') : form;
    (inputs.find(({ dataset }) => dataset.call === id) ?? rest)?.focus();
  }

  /** Goes to the first total that is awaited. A hero's can be typed even where Retcon has rolled it. */
  export async function focusNext(after?: string): Promise<void> {
    await tick();
    const later = heroes.slice(heroes.findIndex(({ id }) => id === after) + 1);
    focusOn((awaited[0] ?? later.find(({ id }) => !calls.totals[id] && !calls.rolled.includes(id)))?.id);
  }

  /** Enter takes a total and moves on, rolls one that is awaited, and otherwise applies. */
  function onkeydown(event: KeyboardEvent, { id, isAwaited, problem }: PreviewRow | SharedRoll): void {
    const isTyped = !!calls.totals[id]?.trim();
    if (!isPressed(event, 'Enter') || !(isTyped || isAwaited)) return;
    event.preventDefault();
    typing = null;
    if (problem) return;
    if (!isTyped) leaveToRetcon([id]);
    void focusNext(id);
  }

  function apply(): string | null {
    if (!preview) return String(command);
    if (preview.refusal) return preview.refusal;
    if (awaited.length > 0) {
      void focusNext();
      return 'Type the totals that are missing, or press “Roll the rest”.';
    }
    return table.submit(preview.command, preview.rolls);
  }
</script>

{#snippet totalInput(roll: PreviewRow | SharedRoll, label: string, total: number | null)}
  <input
    class={['total', { awaited: roll.isAwaited }]}
    data-call={roll.id}
    aria-label={label}
    aria-invalid={roll.problem !== undefined && typing !== roll.id}
    placeholder={total === null ? '' : formatNumber(total)}
    title="Type the total that was called, and press Enter"
    autocomplete="off"
    value={calls.totals[roll.id] ?? ''}
    oninput={({ currentTarget }) => call(roll.id, currentTarget.value)}
    onchange={() => (typing = null)}
    onkeydown={(event) => onkeydown(event, roll)}
  />
{/snippet}

{#snippet problemOf({ id, problem }: PreviewRow | SharedRoll)}
  {#if problem && typing !== id}<p class="problem" role="alert">{problem}</p>{/if}
{/snippet}

<PanelForm {title} {hint} {heading} confirm="Apply" onconfirm={apply} bind:problem>
  {@render children()}
  <div class="stack rolls" bind:this={list}>
    {#if showsSave && rows[0]?.result.kind === 'save'}
      <p class="caption">{rows[0].result.name}, difficulty {formatNumber(rows[0].result.against)}</p>
    {:else if preview && !preview.refusal && rows.length === 0}
      <p class="muted">It catches nobody.</p>
    {/if}
    {#each shared as roll (roll.id)}
      {const name = $derived(`${upperFirst(roll.purpose)}, ${roll.formula}`)}
      <label class="row shared">
        <span class="grow breaks" title={roll.label}>{name}</span>
        {@render totalInput(roll, name, roll.total)}
      </label>
      {@render problemOf(roll)}
    {/each}
    {#if rows.length > 0}
      <ul class="stack rolls" aria-label="Targets">
        {#each rows as row (row.id)}
          <li>
            <ReviewRow {row} onrule={(share) => rule(row, share)}>
              {#snippet input(name, total)}{@render totalInput(row, `${name}’s total`, total)}{/snippet}
            </ReviewRow>
            {@render problemOf(row)}
          </li>
        {/each}
      </ul>
    {/if}
  </div>
  {#if preview && preview.follows.length > 0}
    <ul class="muted" aria-label="What follows">
      {#each preview.follows as line, place (place)}<li>{line}</li>{/each}
    </ul>
  {/if}
  {#snippet footer()}
    {const objection = $derived(preview?.refusal ?? preview?.objection)}
    {#if objection}<p class="problem" role="status">{objection}</p>{/if}
  {/snippet}
  {#snippet buttons()}
    {#if awaited.length > 0}<span class="rest">
        <Button onclick={rollTheRest}>Roll the rest</Button>
      </span>{/if}
  {/snippet}
</PanelForm>

<style>
  .rolls {
    container-type: inline-size;
    gap: 2px;
  }
  .rest :global(button) {
    padding-inline: 6px;
  }
  .shared {
    margin-bottom: 2px;
  }
  .total {
    flex: none;
    width: 34px;
    min-height: 26px;
    padding: 0;
    text-align: center;
  }
  .shared .total {
    width: 56px;
    font-weight: 600;
  }
  .total::placeholder {
    color: var(--text);
    font-style: normal;
    opacity: 1;
  }
  .total:focus::placeholder {
    color: var(--muted);
  }
  .awaited[aria-invalid='false'] {
    border-color: var(--accent);
    border-style: dashed;
  }
</style>
