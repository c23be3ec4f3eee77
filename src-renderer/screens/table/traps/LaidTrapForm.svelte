<script lang="ts">
  import { untrack } from 'svelte';
  import { CALLED_TOTAL, forecastDungeonCheck } from '#shared/features/traps/dungeon-checks';
  import { readTrap } from '#shared/features/traps/form';
  import { trapActionsFor, type TrapAction } from '#shared/features/traps/handling';
  import { heroesByNearness } from '#shared/features/traps/places';
  import type { RawFields } from '#shared/forms/values';
  import type { LaidTrap } from '#shared/model/trap';
  import { percent } from '#shared/util/text';
  import { getSession } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { filledIn } from '../../../widgets/forms';
  import { creatureField } from '../panels/fields';
  import { singleStepDraft } from '../panels/panel-draft.svelte';
  import { DEED_LABELS, handlerOf, needsHandler } from './deeds';

  const { trap, onproblem }: { trap: LaidTrap; onproblem: (problem: string | null) => void } = $props();
  const session = getSession();

  const heroes = $derived(heroesByNearness(session.state, trap));
  let actor = $derived(handlerOf(session, trap)?.id ?? '');
  const form: { options: RawFields } = $state({ options: {} });
  const draft = singleStepDraft('trap', form, { about: untrack(() => trap.id) });

  const deeds = $derived(trapActionsFor(session.system, trap));
  const who = $derived(creatureField('who', 'Who handles it', heroes));
  const chance = $derived.by(() => {
    const hero = heroes.find(({ id }) => id === actor);
    const { disarm } = readTrap(session.system, trap.raw);
    return hero && forecastDungeonCheck(session.system, session.state, hero, 'disarm', disarm).chance;
  });

  function play(deed: TrapAction): void {
    const targets = needsHandler(deed) && actor ? [actor] : [];
    const problem = session.send({
      type: 'trap',
      deed,
      trap: trap.id,
      targets,
      options: deed === 'disarm' ? filledIn(form.options) : {},
    });
    if (problem === null) draft.clear();
    onproblem(problem);
  }
</script>

{#if heroes.length > 0 && deeds.some(needsHandler)}
  <div class="fields">
    <FieldInput field={who} bind:value={actor} />
    {#if deeds.includes('disarm')}<FieldInput field={CALLED_TOTAL} bind:value={form.options.total} />{/if}
  </div>
{/if}
<div class="fields">
  {#each deeds as deed (deed)}
    <Button onclick={() => play(deed)}>
      {DEED_LABELS[deed]}{deed === 'disarm' && typeof chance === 'number' ? `, ${percent(chance)}` : ''}
    </Button>
  {/each}
</div>
