<script lang="ts">
  import { sicknessesOf, type Sickness } from '#shared/features/afflictions/course';
  import { stageText } from '#shared/features/afflictions/design-type';
  import { afflictionInPlay } from '#shared/features/afflictions/form';
  import { courseOdds } from '#shared/features/afflictions/nursing';
  import { areAllies, hasHp, type Creature } from '#shared/model/creature';
  import { timeText } from '#shared/model/time';
  import { percent, signed } from '#shared/util/text';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import AfflictPanel from './AfflictPanel.svelte';
  import NursePanel from './NursePanel.svelte';

  const { creature }: { creature: Creature } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const running = $derived(creature.life !== 'dead' && !session.state.away.includes(creature));

  function spread({ course }: Sickness): void {
    const others = session.state.creatures.filter(
      (other) => areAllies(other, creature) && hasHp(other) && other.id !== creature.id,
    );
    selection.select(others.map(({ id }) => id));
    table.open(AfflictPanel, { spreading: course.raw });
  }
</script>

{#each sicknessesOf(creature) as sickness (sickness.id)}
  {const { name, course } = $derived(sickness)}
  {const { stages, level } = $derived(afflictionInPlay(session.system, course.raw))}
  {const stage = $derived(stages[course.stage - 1])}
  {const odds = $derived(courseOdds(session.system, session.state, creature, sickness))}
  <section class="card rigid" aria-label={name}>
    <header class="row">
      <span class="mark"><Icon name="affliction" size="18" /></span>
      <strong class="clipped">{name}</strong>
      <span class="row pips" aria-hidden="true">
        {#each stages.keys() as place (place)}<i class={{ reached: place < course.stage }}></i>{/each}
      </span>
      <span class="grow muted clipped">Stage {course.stage} of {stages.length}</span>
      {#if running}
        <Button
          dimmed={course.aid !== null}
          onclick={() => table.openFor(creature.id, NursePanel, { affliction: name })}
        >
          Nurse
        </Button>
        <Button look="quiet" onclick={() => spread(sickness)}>Spread</Button>
      {/if}
      <Button
        look="quiet"
        onclick={() => table.send({ type: 'clear', targets: [creature.id], name, effect: sickness.id })}
      >
        Cure
      </Button>
    </header>
    {#if stage}<p>{stageText(session.system, stage)}</p>{/if}
    {#if running}
      <p class="muted">
        Next roll in {timeText(course.due - session.state.clock)}, against level {level}{course.aid === null
          ? ''
          : `, nursed for ${signed(course.aid)}`}{odds
          ? `: ${percent(odds.better)} to improve, ${percent(odds.worse)} to worsen`
          : ''}.
      </p>
    {/if}
  </section>
{/each}

<style>
  section {
    padding: 6px 8px 9px 12px;
    border-left: 3px solid var(--foes);
    font-size: 13px;
  }
  header :global(button) {
    height: 26px;
  }
  .mark {
    color: var(--foes);
  }
  .pips {
    gap: 3px;
  }
  i {
    width: 9px;
    height: 9px;
    border: 1px solid var(--foes);
    border-radius: 50%;
  }
  .reached {
    background: var(--foes);
  }
</style>
