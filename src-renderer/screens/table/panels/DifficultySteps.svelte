<!-- The game's named difficulties as buttons, each with the chance that a command has against it. -->
<script lang="ts">
  import { forecastsOf } from '#shared/features/actions/actions';
  import type { CommandOf } from '#shared/rules/registered';
  import type { DifficultyScale } from '#shared/rules/system/scenes';
  import { percent } from '#shared/util/text';
  import { getSession } from '../../../state/contexts';

  interface Props {
    scales: readonly DifficultyScale[];
    command: CommandOf<'act'>;
    /** The difficulty as it is typed. Empty stands for no roll. */
    value: string | undefined;
  }

  let { scales, command, value = $bindable() }: Props = $props();
  const session = getSession();
  const typed = $derived(value?.trim() ?? '');
  const isNamed = $derived(scales.some(({ steps }) => steps.some((step) => String(step.value) === typed)));

  function oddsAt(dc: string): string {
    const { stat, bonus } = command.options;
    const options = { dc, ...(stat && { stat }), ...(bonus && { bonus }) };
    const [forecast] = forecastsOf(session.system, session.state, { ...command, targets: [], options });
    return typeof forecast?.chance === 'number' ? percent(forecast.chance) : '';
  }
</script>

{#snippet step(dc: string, label: string, name: string, odds: string)}
  <button
    type="button"
    class="pressable"
    aria-label="{name} {odds}"
    aria-pressed={typed === dc}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => (value = dc)}
  >
    {label}{#if odds}<strong>{dc} · {odds}</strong>{/if}
  </button>
{/snippet}

<div class="row steps" role="group" aria-label="How hard it is">
  <div class="named grow">
    {#each scales as { whom, steps } (whom)}
      {#if scales.length > 1}<span class="muted">{whom}</span>{/if}
      {#each steps as { label, value: dc } (label)}
        {@render step(String(dc), label, `${label} ${dc}:`, oddsAt(String(dc)))}
      {/each}
    {/each}
  </div>
  {@render step('', 'No roll', 'No roll', '')}
</div>
{#if typed && !isNamed && oddsAt(typed)}
  <p class="small" role="status"><strong class="accent">{oddsAt(typed)}</strong> to succeed</p>
{/if}

<style>
  .steps {
    align-items: stretch;
    gap: 3px;
    font-size: 11px;
    line-height: 13px;
  }
  .named {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2px 3px;
  }
  span {
    grid-column: 1 / -1;
  }
  button {
    padding-block: 2px;
    text-align: center;
  }
  .steps > button {
    width: 32px;
  }
  strong {
    font-weight: 600;
  }
  button strong {
    display: block;
    white-space: nowrap;
  }
</style>
