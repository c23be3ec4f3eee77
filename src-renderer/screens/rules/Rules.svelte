<!-- The Rules screen: the campaign's house rules, and a searchable reference for its game. -->
<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { typedForm } from '#shared/forms/fields';
  import { ROLLING_SIDES } from '#shared/model/creature';
  import type { DiceHabit } from '#shared/model/state';
  import { houseValue } from '#shared/rules/system/house-rules';
  import { narrowedTo } from '#shared/search/rule-hits';
  import { rulesInBrief } from '#shared/search/rules-in-brief';
  import { searchable, searchWords } from '#shared/util/text';
  import { getFocus, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { autofocus } from '../../ui/keys';
  import StoredField from '../../ui/StoredField.svelte';
  import { diceHabitRule } from '../../widgets/dice-habit';
  import RuleRow from '../../widgets/RuleRow.svelte';
  import RuleTable from '../../widgets/RuleTable.svelte';
  import AbilityRules from './AbilityRules.svelte';

  const session = getSession();
  const focus = getFocus();
  const { system } = $derived(session);
  let search = $state('');
  focus.claim({ reveal: (title) => (search = title) });

  const mentions = (...texts: (string | undefined)[]): boolean =>
    searchWords(search).every((word) => searchable(texts.join(' ')).includes(word));

  const houseRules = $derived(
    system.houseRules.filter(
      // Once the game has a definition, the Game screen has these settings.
      ({ action, defines, label, help, standing }) =>
        !action && !(defines && session.state.definition) && mentions(label, help, standing),
    ),
  );
  const sides = $derived(
    ROLLING_SIDES.filter((side) => mentions(diceHabitRule(side).label, diceHabitRule(side).help)),
  );
  const entries = $derived({
    'The game in brief': rulesInBrief(system).filter(({ title, text }) => mentions(title, text)),
    Conditions: system.combat.statuses
      .filter(({ name, help }) => mentions(name, help))
      .map(({ name, help }) => ({ title: upperFirst(name), text: help })),
  });
  const actions = $derived(
    system.combat.actions.filter(({ card, label, help }) => card && mentions(label, help)),
  );
  const tables = $derived(
    (system.presentation.tables ?? [])
      .map((table) => narrowedTo(table, search))
      .filter(({ rows }) => rows.length > 0),
  );
  const found = $derived(
    houseRules.length + sides.length + actions.length + tables.length + Object.values(entries).flat().length,
  );
</script>

<div class="page" role="region" aria-label="Rules">
  <div class="row">
    <div class="grow">
      <h2 class="breaks">{system.name}</h2>
      <p class="muted">A change holds from now on, leaves the past as it was played, and can be undone.</p>
    </div>
    {#if system.definable}<Button onclick={() => focus.goTo('game')}>Edit the game</Button>{/if}
    <input
      type="search"
      bind:value={search}
      aria-label="Search the rules"
      placeholder="Search, such as initiative"
      {@attach autofocus}
    />
  </div>

  {#if houseRules.length + sides.length > 0}
    <h3 class="caption">House rules and dice</h3>
    <div class="card">
      {#each houseRules as rule (rule.key)}
        <RuleRow {rule}>
          {#snippet children(field)}<StoredField
              of="house"
              {field}
              value={typedForm(houseValue(session.state.house, rule))}
              onLeaving
              onsave={(value) => session.send({ type: 'house', key: rule.key, value })}
            />{/snippet}
        </RuleRow>
      {/each}
      {#each sides as side (side)}
        <RuleRow rule={diceHabitRule(side)}>
          {#snippet children(field)}<StoredField
              of="dice {side}"
              {field}
              value={session.state.diceHabits[side]}
              onsave={(habit) => session.send({ type: 'diceHabit', side, habit: habit as DiceHabit })}
            />{/snippet}
        </RuleRow>
      {/each}
    </div>
  {/if}

  {#each Object.entries(entries).filter(([, list]) => list.length > 0) as [heading, list] (heading)}
    <h3 class="caption">{heading}</h3>
    <dl class="card">
      {#each list as { title, text }, place (place)}
        <dt class="breaks">{title}</dt>
        <dd class="muted breaks">
          {#each text.split(/\n\s*\n/) as paragraph, nth (nth)}<p>{paragraph}</p>{/each}
        </dd>
      {/each}
    </dl>
  {/each}

  {#if actions.length > 0}
    <h3 class="caption">What everyone can do</h3>
    {#each actions as action (action.key)}<AbilityRules {action} />{/each}
  {/if}
  {#if tables.length > 0}
    <h3 class="caption">Tables</h3>
    {#each tables as table (table.title)}<RuleTable {table} />{/each}
  {/if}
  {#if found === 0}<p class="muted none">No rule mentions “{search}”. Try a single word.</p>{/if}
</div>

<style>
  input {
    width: 280px;
  }
  h3,
  .none {
    margin: 22px 0 8px;
  }
  .card {
    padding: 6px 18px;
  }
  dd {
    white-space: pre-line;
  }
  dd p + p {
    margin-top: 8px;
  }
  dl.card {
    display: grid;
    grid-template-columns: 200px 1fr;
    gap: 10px 20px;
    padding-block: 14px;
  }
</style>
