<!-- The card of the tour, and a ring around what it points at. It takes no focus and no key. -->
<script lang="ts">
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { layout } from '../../state/layout.svelte';
  import { tour } from '../../state/tour.svelte';
  import Button from '../../ui/Button.svelte';
  import type { Contexts } from '../contexts';
  import type { Shell } from '../shell.svelte';
  import { placeBeside, type Box } from './placement';
  import { KEPT_CLEAR, POINTERS, progressOf } from './pointers';

  /** Panels fold and the map pans without telling anyone, so the card looks for its element this often. */
  const LOOK_EVERY_MS = 120;
  /** With nothing to point at, the card stays by the rail. */
  const RAIL = 'nav';

  const { shell, contexts }: { shell: Shell; contexts: Contexts } = $props();
  let card: HTMLElement | undefined = $state();
  let boxes: { ring: Box | undefined; card: Box } | undefined = $state.raw();

  const at = $derived(Math.min(tour.values.at, POINTERS.length - 1));
  const pointer = $derived(POINTERS[at]);
  const isLast = $derived(at === POINTERS.length - 1);
  const isAtHand = $derived(
    contexts.review.draft !== null || (shell.screen === 'table' && !contexts.session.isPast),
  );
  const advice = $derived(isAtHand ? pointer?.advise(contexts) : null);
  const isLost = $derived(!advice || (boxes !== undefined && !boxes.ring));

  const next = (): void => (isLast ? tour.end() : tour.set({ at: at + 1 }));

  function comeBack(): void {
    shell.show('table');
    contexts.table.close();
    contexts.table.selection.select([]);
    layout.show('block');
    if (layout.values.order.folded) layout.toggleFold('order');
  }

  function boxesOf(selector: string): Box[] {
    return [...document.querySelectorAll(selector)]
      .map((element) => element.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => ({ x, y, width, height }));
  }

  function place(): void {
    const [ring] = advice ? boxesOf(advice.anchor) : [];
    const anchor = ring ?? boxesOf(RAIL)[0];
    if (!card || !anchor) return;
    const size = { width: card.offsetWidth, height: card.offsetHeight };
    const screen = { width: innerWidth, height: innerHeight };
    const beside = ring ?? { ...anchor, y: screen.height - size.height, height: size.height };
    const placed = { ring, card: placeBeside(beside, size, boxesOf(KEPT_CLEAR), screen) };
    if (!dequal(placed, boxes)) boxes = placed;
  }

  $effect(() => {
    void [advice, isLost, card];
    untrack(place);
    const timer = setInterval(place, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });

  let before = untrack(() => progressOf(contexts));
  $effect(() => {
    const now = progressOf(contexts);
    untrack(() => pointer?.isDone(before, now) && next());
    before = now;
  });

  const styleOf = ({ x, y }: Box): string => `left: ${x}px; top: ${y}px`;
</script>

{#if shell.screen !== 'campaigns' && !shell.overlay && pointer}
  {#if boxes?.ring}
    <div
      class="ring"
      style="{styleOf(boxes.ring)}; width: {boxes.ring.width}px; height: {boxes.ring.height}px"
    ></div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (a click on it must leave the focus where it is) -->
  <section
    bind:this={card}
    class="card raised stack small"
    aria-label="Tour"
    style={boxes && styleOf(boxes.card)}
    onmousedown={(event) => event.preventDefault()}
  >
    <div class="stack" aria-live="polite">
      <p class="row">
        <strong class="bold grow">{pointer.title}</strong>
        <span class="muted smaller">{at + 1} of {POINTERS.length}</span>
      </p>
      <p>{isLost ? 'This part of the tour is out of view just now.' : advice?.text}</p>
    </div>
    <div class="row buttons">
      <Button look="quiet" onclick={() => tour.end()}>Skip the tour</Button>
      <span class="grow"></span>
      {#if isLost}<Button onclick={comeBack}>Show me</Button>{/if}
      <Button onclick={next}>{isLast ? 'Finish' : 'Next'}</Button>
    </div>
  </section>
{/if}

<style>
  section,
  .ring {
    position: fixed;
    z-index: 7;
  }
  .ring {
    border-radius: 7px;
    outline: 2px solid var(--accent);
    outline-offset: 1px;
    pointer-events: none;
  }
  section.card {
    width: 250px;
    padding: 9px 10px 7px;
    border-color: var(--accent);
  }
  .stack {
    gap: 4px;
  }
  .buttons {
    gap: 4px;
    margin-left: -7px;
  }
  .buttons :global(button) {
    flex: none;
    height: 26px;
    padding-inline: 7px;
  }
</style>
