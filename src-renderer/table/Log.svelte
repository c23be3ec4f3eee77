<script lang="ts">
  import { tellingsOf, type Step } from '../../src-shared/play/step';
  import Button from '../ui/Button.svelte';
  import { getDesk } from './desk.svelte';
  import DiceHabits from './DiceHabits.svelte';
  import LogStep from './LogStep.svelte';

  const PAGE = 40;
  /** Longer arithmetic, such as everyone's initiative, opens only when asked. */
  const MOST_PARAGRAPHS_UNASKED = 2;

  const desk = getDesk();
  const { session } = desk;
  let pages = $state(1);

  const newest = $derived(session.steps.at(-1));
  const sought = $derived(
    desk.shownStep === null ? -1 : session.steps.findLastIndex(({ id }) => id === desk.shownStep),
  );
  const first = $derived(
    Math.max(0, Math.min(session.steps.length - pages * PAGE, sought < 0 ? Infinity : sought)),
  );
  const shown = $derived(
    session.steps
      .slice(first)
      .map((step, at) => ({ step, number: first + at + 1 }))
      .reverse(),
  );

  function firstWorking(
    step: Step | undefined,
    mostParagraphs: number,
  ): { step: string; row: number } | null {
    const row = tellingsOf(step?.facts ?? []).findIndex(
      ({ working }) => working && working.length <= mostParagraphs,
    );
    return step && row >= 0 ? { step: step.id, row } : null;
  }

  let opened = $derived(
    sought < 0
      ? firstWorking(newest, MOST_PARAGRAPHS_UNASKED)
      : firstWorking(session.steps[sought], Infinity),
  );
  const inView = $derived(desk.shownStep ?? newest?.id);

  $effect(() => {
    void newest;
    desk.shownStep = null;
  });
</script>

<section aria-labelledby="log">
  <h2 id="log" class="caption">Log</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol class="log" tabindex="0" aria-labelledby="log">
    {#each shown as { step, number } (step.id)}
      <li
        class={{ sought: step.id === desk.shownStep }}
        {@attach (item) => void (inView === step.id && item.scrollIntoView({ block: 'nearest' }))}
      >
        <LogStep
          {step}
          {number}
          opened={opened?.step === step.id ? opened.row : null}
          onopen={(row) => (opened = row === null ? null : { step: step.id, row })}
        />
      </li>
    {/each}
    {#if first > 0}
      <li>
        <span></span><Button look="quiet" onclick={() => (pages = Math.ceil(shown.length / PAGE) + 1)}>
          Show earlier steps
        </Button>
      </li>
    {/if}
  </ol>
  <DiceHabits />
</section>

<style>
  section {
    flex: 1;
    min-height: 0;
    overflow: hidden;
    container-type: size;
    display: flex;
    flex-direction: column;
    background: var(--panel);
  }
  h2 {
    padding: 14px 14px 4px;
  }
  ol {
    flex: 1;
    padding: 0 14px 8px 8px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  li {
    display: grid;
    grid-template-columns: minmax(14px, auto) minmax(0, 1fr);
    gap: 8px;
    border-bottom: 1px solid var(--line);
  }
  /* A tall panel above leaves too little room to be of use. */
  @container (height < 190px) {
    section > :global(*) {
      visibility: hidden;
    }
  }
  .sought {
    box-shadow: -3px 0 var(--accent);
  }
</style>
