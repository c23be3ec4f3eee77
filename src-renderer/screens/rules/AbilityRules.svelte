<script lang="ts">
  import { typedForm } from '#shared/forms/fields';
  import type { Action } from '#shared/rules/system/actions';
  import { houseValue } from '#shared/rules/system/house-rules';
  import { getSession } from '../../state/contexts';
  import Card from '../../ui/Card.svelte';
  import StoredField from '../../ui/StoredField.svelte';

  const { action }: { action: Action<unknown> } = $props();
  const session = getSession();
  const house = $derived(session.state.house);
  const defaults = $derived(session.system.houseRules.filter((rule) => rule.action === action.key));
</script>

<section class="card" aria-label={action.label}>
  <div>
    <h4>{action.label}</h4>
    <p class="muted">{action.help}</p>
    <Card lines={action.card?.(house) ?? []} />
  </div>
  {#if defaults.length > 0}
    <div class="defaults">
      <span class="chip">House defaults</span>
      {#each defaults as rule (rule.key)}
        <StoredField
          of="house"
          field={rule}
          value={typedForm(houseValue(house, rule))}
          onLeaving
          onsave={(value) => session.send({ type: 'house', key: rule.key, value })}
        />
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr 260px;
    gap: 24px;
    margin-bottom: 8px;
    padding: 12px 18px;
  }
  h4 {
    font: 500 18px var(--title);
  }
  p {
    margin-bottom: 4px;
  }
  .defaults {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: start;
    gap: 4px 8px;
  }
  .chip {
    grid-column: 1 / -1;
    justify-self: start;
  }
</style>
