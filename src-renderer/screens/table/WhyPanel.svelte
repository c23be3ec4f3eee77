<script lang="ts">
  import { gistOf, headlineOf } from '#shared/history/outcome';
  import { explain, topicsFor } from '#shared/history/why';
  import { findCreature } from '#shared/model/state';
  import { getReview, getSession, getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';

  const session = getSession();
  const table = getTableUi();
  const review = getReview();

  const answer = $derived.by(() => {
    const { why } = table;
    if (!why) return null;
    void session.revision;
    const state = session.game.stateAfter(why.count);
    const creature = findCreature(state, why.creature);
    const topics = creature ? topicsFor(session.system, state, creature) : [];
    const topic = topics.find(({ key }) => key === why.topic) ?? topics[0];
    return (
      creature &&
      topic && { why, creature, topics, topic, ...explain(session.game, why.count, creature.id, topic) }
    );
  });
</script>

{#if answer}
  {const { why, creature, topics, topic, causes, whole } = $derived(answer)}
  <section class="card small column" aria-label="Why">
    <header class="row">
      <h2 class="clipped">Why? {creature.name}</h2>
      <select
        class="grow"
        aria-label="What to explain"
        value={topic.key}
        onchange={(event) => (table.why = { ...why, topic: event.currentTarget.value })}
      >
        {#each topics as { key, label } (key)}<option value={key}>{label}</option>{/each}
      </select>
      <Button look="quiet" keys="Escape" onclick={() => (table.why = null)}>Close</Button>
    </header>
    {#if topic.rule}<p class="muted">{topic.rule}</p>{/if}
    <ol class="scrolls">
      {#each causes as { step, index, reading } (step.id)}
        <li class="row">
          <button
            class="row grow breaks"
            aria-current={session.past === index + 1}
            title="Show this moment"
            onclick={() => review.replay.seek(index + 1)}
          >
            <small class="muted rigid">{index + 1}</small>
            <span class="grow">
              <strong class="bold">{headlineOf(step)}</strong> <span class="muted">{gistOf(step)}</span>
            </span>
            <span class="reading bold">{reading}</span>
          </button>
          {#if index > 0}<Button look="quiet" onclick={() => review.amend(index)}>Amend</Button>{/if}
        </li>
      {/each}
    </ol>
    {#if !whole}<p class="muted">The rest lies further back. History can filter by {creature.name}.</p>{/if}
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: 10px 14px auto;
    z-index: 4;
    gap: 6px;
    max-height: 55%;
    padding: 8px 6px 6px 12px;
    border-color: var(--accent);
    box-shadow: var(--shadow);
  }
  h2 {
    max-width: 45%;
  }
  li {
    gap: 0;
    border-top: 1px solid var(--line);
  }
  button {
    padding: 6px 4px 6px 0;
  }
  button:hover strong,
  [aria-current='true'] strong {
    color: var(--accent);
  }
  .reading {
    max-width: 40%;
    text-align: right;
  }
</style>
