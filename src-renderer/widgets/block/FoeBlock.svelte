<!-- A foe of the bestiary as a stat block with headings. -->
<script lang="ts">
  import { specimenOf } from '#shared/features/roster/foe-sheet';
  import type { Activity } from '#shared/model/activity';
  import type { FoeDesign } from '#shared/model/foe';
  import { countersOf } from '#shared/rules/resources';
  import { blockEntriesOf, underHeadings } from '#shared/rules/stat-block';
  import { attempt } from '#shared/util/refusal';
  import { counted } from '#shared/util/text';
  import { cards } from '../../state/cards.svelte';
  import { getSession } from '../../state/contexts';
  import CardMark from './CardMark.svelte';
  import EntryText from './EntryText.svelte';
  import FoeFigures from './FoeFigures.svelte';

  /** `onedit` is given the ability's place in the foe's list. */
  const { foe, onedit }: { foe: FoeDesign; onedit?: (place: number) => void } = $props();
  const session = getSession();
  const { system } = session;
  const read = $derived(attempt(() => specimenOf(system, foe)));

  function editorOf(activity: Activity): (() => void) | undefined {
    const place = foe.abilities.indexOf(activity);
    return onedit && place >= 0 ? () => onedit(place) : undefined;
  }
</script>

{#if read.kind === 'refusal'}
  <p class="problem" role="alert">{read.reason}</p>
{:else}
  {const creature = $derived(read.value)}
  <div class="block stack breaks">
    <FoeFigures {creature} />
    {#each underHeadings(system, blockEntriesOf(system, session.state, creature)) as { title, isBrief, counter, entries } (title)}
      {#if isBrief}
        {const slots = $derived(countersOf(creature).find(({ name }) => name === counter)?.max)}
        <p class="brief wrap">
          <span class="muted">{title}{slots ? ` (${counted(slots, 'slot')})` : ''}</span>
          {#each entries as { activity, own } (activity)}
            {const edit = $derived(editorOf(activity))}
            {const usage = $derived(system.combat.activities.terms.card?.usage?.(activity))}
            <span>
              <button
                type="button"
                class="text-link"
                title="Open its card"
                onclick={({ currentTarget }) => cards.open(currentTarget, { activity: own, edit })}
              >
                {activity.name}
              </button>
              {#if usage}<span class="muted">({usage})</span>{/if}
            </span>
          {/each}
        </p>
      {:else}
        <h3 class="caption line-below">{title}</h3>
        {#each entries as entry (entry.activity)}
          {const { name } = $derived(entry.activity)}
          {const edit = $derived(editorOf(entry.activity))}
          <div class="row entry">
            <p class="grow">
              <strong class="bold">{name}</strong>{#if entry.terms}<span class="muted">
                  &nbsp;({entry.terms})
                </span>{/if}.
              <EntryText {entry} owner={foe.name} />
            </p>
            <CardMark {entry} />
            {#if edit}<button
                type="button"
                class="muted smaller rigid edit"
                aria-label="Edit {name}"
                onclick={edit}
              >
                Edit
              </button>{/if}
          </div>
        {/each}
      {/if}
    {/each}
  </div>
{/if}

<style>
  .block {
    gap: 5px;
  }
  h3 {
    margin-top: 6px;
    padding-bottom: 2px;
  }
  .entry {
    align-items: baseline;
  }
  .edit:hover {
    color: var(--accent);
  }
  .brief {
    gap: 0 10px;
  }
  .entry + .brief {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
</style>
