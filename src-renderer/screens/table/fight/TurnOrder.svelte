<script lang="ts">
  import { kindOf } from '#shared/model/names';
  import { isOut } from '#shared/rules/rounds/turns';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import HpBar from '../../../ui/HpBar.svelte';
  import Conditions from '../../../widgets/Conditions.svelte';
  import Points from '../../../widgets/Points.svelte';
  import Portrait from '../../../widgets/Portrait.svelte';
  import { KEYS, WAITING_KEYS } from '../controls/keys';
  import { lettersFor } from '../controls/letters';
  import { pickable } from '../controls/pickable';
  import { openCreatureMenu } from '../menus/creature-menu';
  import AddPanel from '../panels/AddPanel.svelte';
  import InitiativeInput from './InitiativeInput.svelte';
  import WavesAndPausedFights from './WavesAndPausedFights.svelte';

  /**
   * Row spacing shrinks by a pixel for each row, and is zero at this many rows, so that a crowd fits a
   * laptop's screen.
   */
  const TIGHTEST_AT = 12;

  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  let dragged: string | null = null;

  function drop(other: string): void {
    const placeOf = (id: string): number => session.order.findIndex((creature) => creature.id === id);
    if (dragged && dragged !== other) {
      table.send({
        type: 'reorder',
        creature: dragged,
        place: placeOf(dragged) < placeOf(other) ? 'after' : 'before',
        other,
      });
    }
    dragged = null;
  }

  const focusedId = $derived(selection.focused?.id);
  const letters = $derived(table.aim?.lettered ? lettersFor(session.state.creatures) : undefined);
  const rows = $derived.by(() => {
    const { encounter, elsewhere } = session.state;
    return session.order.length + elsewhere.length + (encounter?.waves.length ?? 0);
  });
</script>

<section class="column" aria-labelledby="turn-order">
  <h2 id="turn-order" class="caption">{session.stage === 'setup' ? 'Initiative' : 'Turn order'}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol class="roster" tabindex="0" style:--slack="clamp(0px, {TIGHTEST_AT - rows}px, 5px)">
    {#each session.order as creature (creature.id)}
      {const { id, name, side, hp, maxHp } = $derived(creature)}
      <li
        class={{ selected: selection.ids.includes(id), out: isOut(creature) }}
        aria-current={session.active?.id === id}
        ondragover={(event) => event.preventDefault()}
        ondrop={() => drop(id)}
        oncontextmenu={(event) => openCreatureMenu(event, table, creature)}
        {@attach (row) => void (focusedId === id && row.scrollIntoView({ block: 'nearest' }))}
      >
        <button
          tabindex="-1"
          draggable={!session.isPast}
          ondragstart={() => (dragged = id)}
          {...pickable(table, id)}
        >
          <span class="row heading">
            {#if letters?.has(id)}<kbd class="rigid">{letters.get(id)}</kbd>
            {:else}<span class="row" style:color="var(--{side})">
                <Portrait {creature} size="22px" />
              </span>{/if}
            <strong class="grow bold" title={name}>
              <span class="clipped">{kindOf(name)}</span>{name.slice(kindOf(name).length)}
            </strong>
            <Points {creature} />
          </span>
          <HpBar {hp} {maxHp} />
          <Conditions {creature} />
        </button>
        <InitiativeInput {creature} />
      </li>
    {/each}
  </ol>
  <div class="more" hidden={session.isPast}>
    <Button keys={KEYS.add} onclick={() => table.open(AddPanel)}>Add combatants</Button>
  </div>
  {#if !session.isPast}<WavesAndPausedFights />{/if}
</section>

<style>
  section {
    min-height: 0;
    background: var(--panel);
  }
  h2 {
    padding: 14px 14px 6px;
  }
  ol {
    outline-offset: -2px;
  }
  ol > li {
    position: relative;
    margin-bottom: calc(var(--slack) * 0.4);
  }
  .out strong {
    color: var(--muted);
    text-decoration: line-through;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(2px + var(--slack) * 0.6);
    width: 100%;
    padding: calc(1px + var(--slack)) 8px calc(2px + var(--slack));
  }
  .heading {
    gap: 7px;
    padding-left: 34px;
  }
  strong {
    display: flex;
    white-space: pre;
  }
  kbd {
    width: 22px;
    border-radius: 5px;
    background: var(--text);
    color: var(--ground);
    font: 700 13px / 22px var(--body);
    text-align: center;
  }
  ol :global(.chip) {
    padding-block: calc(var(--slack) / 5);
  }
  .more:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 3px 0;
    padding: 6px 8px;
  }
  .more :global(.plain) {
    width: 100%;
    height: 28px;
  }
</style>
