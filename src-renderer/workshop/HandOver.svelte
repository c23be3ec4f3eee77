<script lang="ts">
  import { ABILITY_KIND } from '../../src-shared/play/ability-kind';
  import type { Typed } from '../../src-shared/play/commands';
  import type { Kind } from '../../src-shared/play/kinds';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';

  /** Copies a design into play, which is a step at the table. */
  const { kind, written }: { kind: Kind; written: Typed } = $props();
  const desk = getDesk();
  const { session } = desk;

  const takers = $derived(session.state.creatures);
  let chosen = $state('');
  const taker = $derived(takers.find(({ id }) => id === chosen) ?? takers[0]);

  function handOver(): void {
    if (!taker) return;
    const problem = session.send({ type: 'learn', targets: [taker.id], ability: written });
    desk.say(problem ?? `${taker.name} now has ${written.name}.`);
  }
</script>

{#if kind.key === ABILITY_KIND}
  <section {@attach desk.focus.region(() => undefined)}>
    <h3 class="caption">Put it in play</h3>
    {#if taker}
      <div class="row">
        <select aria-label="Who gets it" bind:value={() => taker.id, (id) => (chosen = id)}>
          {#each takers as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
        <Button onclick={handOver}>Teach</Button>
      </div>
    {:else}
      <p class="muted">Nobody is at the table yet.</p>
    {/if}
  </section>
{/if}

<style>
  h3 {
    margin-bottom: 5px;
  }
  .row > :global(button) {
    flex: none;
  }
</style>
