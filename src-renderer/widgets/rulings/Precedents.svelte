<script lang="ts">
  import { matching } from '#shared/history/rulings';
  import { allOf } from '#shared/util/text';
  import { getSession } from '../../state/contexts';

  const MOST_SHOWN = 4;

  /** Earlier rulings on the question in hand, if there are any. `except` is the id of a step that is itself in question. */
  const { topics, objection, except }: { topics: readonly string[]; objection?: string; except?: string } =
    $props();
  const session = getSession();

  const found = $derived(
    matching(session.book, { topics, objection })
      .filter(({ entry }) => entry.step.id !== except)
      .slice(0, MOST_SHOWN),
  );
  const shared = $derived(
    [...new Set(topics)].filter((topic) => found.some(({ tags }) => tags.includes(topic))),
  );
</script>

{#if found.length > 0}
  <section aria-label="Earlier rulings">
    <h3 class="caption">Earlier rulings{shared.length > 0 ? ` on ${allOf(shared)}` : ''}</h3>
    <ul>
      {#each found as { entry, why, title, detail }, place (place)}
        <li class="row breaks line-below" title="Step {entry.index + 1}: {title}">
          <span class="grow">
            {why || title}{#if detail}<small class="muted clipped">{detail}</small>{/if}
          </span>
          <small class="muted night rigid">Game night {entry.night}</small>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h3 {
    margin-block: 4px 2px;
  }
  li {
    padding: 6px 0;
  }
  small {
    display: block;
    font-size: 11px;
  }
</style>
