<script lang="ts">
  import { isWithParty } from '#shared/model/creature';
  import { healthWords } from '#shared/rules/health-words';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import Key from '../../../ui/Key.svelte';
  import { KEYS, SCENE_KEYS } from '../controls/keys';
  import { idsOnSide } from '../controls/pickable';
  import AddPanel from '../panels/AddPanel.svelte';
  import { getStaging } from '../scenes/staging.svelte';
  import { toggleSurprise } from '../commands/fight';

  const session = getSession();
  const table = getTableUi();
  const staging = getStaging();
  const { surprise } = session.system.round;
  const SIDES = [
    { side: 'party', label: 'The party', keys: KEYS.surpriseParty },
    { side: 'foes', label: 'The foes', keys: KEYS.surpriseFoes },
  ] as const;
</script>

<section>
  {#if session.state.scene}
    <h2>{session.state.scene.title}</h2>
    <p>
      <Button keys={SCENE_KEYS.field} onclick={() => (staging.fieldShown = false)}>Back to the scene</Button>
    </p>
  {:else if session.stage === 'ended'}
    <h2>The fight is over</h2>
    <p class="muted">
      The party keeps its wounds, and you can still heal it here. <Key keys={KEYS.onward} /> clears the foes away
      for the next fight, and undo brings this one back.
    </p>
    {#each session.order.filter((each) => isWithParty(each) && each.life === 'dying') as { id, name } (id)}
      <p class="problem">
        {name} is still dying. Heal or edit that before the next fight, unless you mean it.
      </p>
    {/each}
  {:else if session.order.length === 0}
    <h2>Who is at the table?</h2>
    <p class="muted">
      Add the heroes and their foes. A name, a side and {healthWords(session.system).capacity} are enough.
    </p>
    <p>
      <Button look="primary" keys={KEYS.add} onclick={() => table.open(AddPanel)}>Add the first hero</Button>
    </p>
    <p class="muted">Or press <Key keys="$mod+K" /> and type <code>add 4 Goblin foes hp=9</code></p>
  {:else}
    <h2>Before the fight</h2>
    {#if session.system.round.rollsNoInitiative}
      <p class="muted">
        There is no initiative. Anyone may act at any time, and the spotlight goes down the list.
      </p>
    {:else}
      <p class="muted">
        Press <Key keys={KEYS.initiative} /> and type the initiative totals as they are called out, with <Key
          keys="Enter"
        /> after each. Whoever has none is rolled for when you start.
      </p>
    {/if}
    {#if surprise}
      <div class="row wrap">
        <span>Who is {surprise.marked}?</span>
        {#each SIDES as { side, label, keys } (side)}
          {const ids = $derived(idsOnSide(session, side))}
          <Button
            {keys}
            disabled={ids.length === 0}
            aria-pressed={ids.length > 0 && ids.every((id) => session.state.fight.surprised.includes(id))}
            onclick={() => toggleSurprise(table, side)}
          >
            {label}
          </Button>
        {/each}
      </div>
      <p class="muted">
        {surprise.help} For one creature, or an exception, select it and press <Key keys={KEYS.surprise} />.
      </p>
    {/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 10px;
  }
</style>
