<script lang="ts">
  import { findCreature, roundName } from '../../src-shared/play/state';
  import { titleOf, type Step } from '../../src-shared/play/step';
  import { getDesk } from './desk.svelte';

  const MOST_STEPS = 90;

  const desk = getDesk();
  const { session } = desk;

  const rounds = $derived.by(() => {
    const recent = session.steps.slice(-MOST_STEPS);
    const fought = recent.slice(
      recent.findLastIndex(({ command }) => command.type === 'start' || command.type === 'newFight') + 1,
    );
    const groups: { round: number; steps: Step[] }[] = [];
    for (const step of fought) {
      const round = step.command.turn?.round;
      if (round === undefined) continue;
      if (groups.at(-1)?.round !== round) groups.push({ round, steps: [] });
      groups.at(-1)?.steps.push(step);
    }
    return groups;
  });

  const heightOf = ({ facts, rolls }: Step): number =>
    facts.some(({ type }) => type === 'hpChanged') ? 18 : rolls.length > 0 ? 11 : 5;
</script>

<div class="timeline" role="group" aria-label="This fight, step by step">
  {#each rounds as { round, steps }, place (place)}
    <div class="round" style:flex-shrink={steps.length}>
      <span class="muted clipped">{round === 0 ? 'Surprise' : roundName(round)}</span>
      <div class="steps">
        {#each steps as step (step.id)}
          <button tabindex="-1" title={titleOf(step.facts)} onclick={() => (desk.shownStep = step.id)}>
            <span
              style:height="{heightOf(step)}px"
              style:background="var(--{findCreature(session.state, step.command.turn?.creature ?? null)
                ?.side ?? 'muted'})"
            ></span>
          </button>
        {/each}
      </div>
    </div>
  {/each}
  {#if desk.stage === 'fighting' && rounds.length > 0}<span class="now" title="Now"></span>{/if}
</div>

<style>
  .timeline {
    display: flex;
    flex: 1;
    justify-content: end;
    min-width: 0;
    height: 40px;
  }
  .round {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-width: 0;
    padding: 0 4px;
    border-left: 1px solid var(--edge);
    font-size: 11px;
  }
  .steps {
    display: flex;
  }
  button {
    display: flex;
    align-items: end;
    width: 14px;
    min-width: 0;
    padding-bottom: 3px;
  }
  button span {
    width: min(5px, 70%);
    border-radius: 2.5px;
  }
  button:hover span {
    outline: 1px solid var(--text);
  }
  .now {
    width: 10px;
    background:
      radial-gradient(circle at 5px 5px, var(--accent) 4.5px, transparent 5px),
      linear-gradient(var(--accent) 0 0) center / 2px 100% no-repeat;
  }
</style>
