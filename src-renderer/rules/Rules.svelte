<script lang="ts">
  import { typedForm } from '../../src-shared/play/fields';
  import { SIDES, type DiceHabit } from '../../src-shared/play/state';
  import { houseValue } from '../../src-shared/play/system';
  import { capitalised } from '../../src-shared/text';
  import { getDesk } from '../table/desk.svelte';
  import { diceHabitRule } from './dice-habit';
  import RuleRow from './RuleRow.svelte';

  const desk = getDesk();
  const { session } = desk;
  const { system } = session;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="page" tabindex="0" role="region" aria-label="Rules">
  <h2>{system.name}</h2>
  <p class="muted">A change holds from now on, leaves the past as it was played, and can be undone.</p>

  <h3 class="caption">House rules</h3>
  <div class="card">
    {#each system.houseRules as rule (rule.key)}
      <RuleRow
        {rule}
        value={typedForm(houseValue(session.state.house, rule))}
        onsettle={(value) => desk.send({ type: 'house', key: rule.key, value })}
      />
    {/each}
  </div>

  <h3 class="caption">Dice</h3>
  <div class="card">
    {#each SIDES as side (side)}
      <RuleRow
        rule={diceHabitRule(side)}
        value={session.state.diceHabits[side]}
        onsettle={(habit) => desk.send({ type: 'diceHabit', side, habit: habit as DiceHabit })}
      />
    {/each}
  </div>

  <h3 class="caption">Conditions</h3>
  <dl class="card">
    {#each system.statuses as { name, help } (name)}
      <dt>{capitalised(name)}</dt>
      <dd class="muted">{help}</dd>
    {/each}
  </dl>
</div>

<style>
  .page {
    outline: none;
  }
  h3 {
    margin: 22px 0 8px;
  }
  .card {
    padding: 6px 18px;
  }
  dl.card {
    display: grid;
    grid-template-columns: 200px 1fr;
    gap: 8px 20px;
    padding-block: 14px;
  }
</style>
