<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { ROLLING_SIDES } from '#shared/model/creature';
  import { getSession, getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { KEYS, SECRET_KEY } from '../table/controls/keys';
  import RollPanel from '../table/panels/RollPanel.svelte';

  const session = getSession();
  const table = getTableUi();
</script>

<div class="dice stack line-above" role="group" aria-label="Dice">
  <div class="row muted">
    <Icon name="dice" size="18" />
    {#each ROLLING_SIDES as side (side)}
      {const typed = $derived(session.state.diceHabits[side] === 'typed')}
      <button
        class="chip"
        title="Click to have them {typed ? 'rolled by Retcon' : 'typed in from real dice'}"
        onclick={() => table.send({ type: 'diceHabit', side, habit: typed ? 'rolled' : 'typed' })}
      >
        {upperFirst(side)}: {typed ? 'typed in' : 'Retcon rolls'}
      </button>
    {/each}
  </div>
  <div class="row">
    <Button keys={KEYS.roll} onclick={() => table.open(RollPanel)}>Roll or check</Button>
    <Button
      keys={KEYS.typeNext}
      aria-pressed={session.typeNextRoll}
      onclick={() => (session.typeNextRoll = !session.typeNextRoll)}
    >
      {session.typeNextRoll ? 'Will be typed' : 'Type next roll'}
    </Button>
  </div>
  <Button
    keys={SECRET_KEY}
    look={session.secretNext ? 'primary' : 'plain'}
    aria-pressed={session.secretNext}
    onclick={() => (session.secretNext = !session.secretNext)}
  >
    {session.secretNext ? 'Next step will be secret' : 'Next step in secret'}
  </Button>
</div>

<style>
  .dice {
    gap: 5px;
    padding: 7px 14px 10px;
    font-size: 13px;
  }
  .row {
    gap: 5px;
  }
  .row :global(button) {
    flex: 1 1 auto;
    text-align: center;
  }
  .dice :global(button:not(.chip)) {
    height: 27px;
  }
  .chip {
    color: var(--text);
  }
</style>
