<script lang="ts">
  import { figureTopic } from '#shared/history/why';
  import type { Creature } from '#shared/model/creature';
  import { sectionsOf } from '#shared/rules/sheet-sections';
  import { getSession } from '../../../state/contexts';
  import Portrait from '../../../widgets/Portrait.svelte';

  /** Shows the sheet that the draft would give, and highlights the figures that differ from `before`. */
  const { creature, before }: { creature: Creature; before?: Creature } = $props();
  const session = getSession();
  const sections = $derived(sectionsOf(session.system, creature, session.state.house));
  const earlier = $derived(
    new Map(
      (before ? sectionsOf(session.system, before, session.state.house) : []).flatMap(({ title, figures }) =>
        figures.map(({ label, value }) => [figureTopic(title, label), value]),
      ),
    ),
  );
</script>

{#snippet change(value: string, was: string | undefined)}
  {#if was !== undefined && was !== value}<span class="muted">{was} →</span>
    <b class="changed bold accent">{value}</b>{:else}<b class="bold">{value}</b>{/if}
{/snippet}

<header class="row">
  <span class="portrait"><Portrait {creature} size="30px" /></span>
  <h2 class="grow clipped">{creature.name}</h2>
  <span>{@render change(String(creature.maxHp), before?.maxHp.toString())} HP</span>
</header>
<div class="sections small">
  {#each sections as { title, figures } (title)}
    <div>
      <h3 class="caption clipped line-below">{title}</h3>
      <dl>
        {#each figures as { label, value, why } (label)}
          <div class="wrap" title={why}>
            <dt class="muted">{label}</dt>
            <dd class="breaks">{@render change(value, earlier.get(figureTopic(title, label)))}</dd>
          </div>
        {/each}
      </dl>
    </div>
  {/each}
</div>

<style>
  .portrait {
    color: var(--party);
  }
  .sections {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px 16px;
    margin-top: 12px;
  }
  h3 {
    padding-bottom: 3px;
    letter-spacing: 0.02em;
  }
  dl div {
    gap: 0 4px;
    padding-top: 2px;
  }
  dd {
    margin-left: auto;
    text-align: right;
  }
</style>
