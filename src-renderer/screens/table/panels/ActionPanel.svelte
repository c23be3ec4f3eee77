<script lang="ts">
  import { untrack } from 'svelte';
  import { callsSchema } from '#shared/engine/save-preview';
  import { groupActionsOf } from '#shared/features/scenes/group';
  import { sceneOptions } from '#shared/features/scenes/suggestions';
  import type { RawFields } from '#shared/forms/values';
  import { abilityKey } from '#shared/rules/abilities';
  import { bonusTexts } from '#shared/rules/breakdown';
  import { abilitiesOn, keyOf } from '#shared/rules/repertoire';
  import type { Action } from '#shared/rules/system/actions';
  import { normalized, percent } from '#shared/util/text';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import { layout } from '../../../state/layout.svelte';
  import Button from '../../../ui/Button.svelte';
  import Card from '../../../ui/Card.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import DifficultyGuide from '../../../widgets/DifficultyGuide.svelte';
  import { filledIn } from '../../../widgets/forms';
  import Precedents from '../../../widgets/rulings/Precedents.svelte';
  import { idsOnSide } from '../controls/pickable';
  import { ActionAim, aimedSchema, needsOptions } from './action-aim.svelte';
  import ActorPicker from './ActorPicker.svelte';
  import { AIM_HINT, aimWhileOpen, briefNamesOf } from './aiming.svelte';
  import GroupPanel from './GroupPanel.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';
  import ReviewForm from './ReviewForm.svelte';
  import SeveralTargets from './SeveralTargets.svelte';

  const HINTS = {
    creatures: AIM_HINT,
    path: 'Click a tile, or step with the arrows. Shift and click adds a waypoint.',
    area: 'Click to place it, or aim with the arrows or a letter and press Enter.',
  };

  const SEQUENCE_HINT = 'Click one target for all of it. Or pick several, in order, and press Enter.';

  const {
    action,
    firstActor,
    firstOptions,
  }: { action: Action<unknown>; firstActor: string; firstOptions?: RawFields } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const aiming = untrack(() => new ActionAim(action, firstActor));
  aimWhileOpen(aiming);
  // The actor is dropped from the selection: it may be selected to show its sheet, and is seldom the target.
  untrack(() => {
    aiming.options = firstOptions ?? (action.targeted ? {} : sceneOptions(session.state, action.options));
    const chosen = selection.targets.map(({ id }) => id);
    const usual = action.usualTargets?.(session.state).map(({ id }) => id) ?? idsOnSide(session, 'party');
    if (action.collective) selection.select(chosen.length > 0 ? chosen : usual);
    else selection.select(chosen.filter((id) => id !== firstActor));
  });

  untrack(() =>
    singleStepDraft('action', aiming, {
      keys: ['actorId', 'options', 'aimed', 'calls'],
      schemas: { aimed: aimedSchema, calls: callsSchema },
      about: `${action.key} ${firstActor}`,
      fresh: firstOptions !== undefined,
    }),
  );

  const needsTyping = untrack(
    () => aiming.aim.kind === 'none' || action.collective || action.options[0]?.kind === 'text',
  );
  /** The options that the panel opened with. They are never folded away, since they change the roll. */
  const given = untrack(() => Object.keys(filledIn(aiming.options)));
  const isUnfolded = untrack(() => needsTyping || given.length > 0 || needsOptions(action));
  const usualFields = $derived(
    action.options.filter(({ key, rare }) => isUnfolded && (!rare || given.includes(key))),
  );
  let showAll = $state(false);
  const fields = $derived(showAll ? action.options : usualFields);
  let review: ReturnType<typeof ReviewForm> | undefined = $state();
  $effect(() => {
    if (aiming.aimed) untrack(() => void review?.focusNext());
  });

  const forecast = $derived(aiming.forecast);
  // The stat block under the panel has the text of a creature's own abilities.
  const isInBlock = $derived(action.key.startsWith(abilityKey('')) && layout.values.tab === 'block');
  const card = $derived(action.shortcut?.length === 1 ? undefined : action.card?.(session.state.house));
  const isSequence = $derived(
    abilitiesOn(aiming.actor?.sheet ?? {}).some(
      (each) => each.sequence && abilityKey(keyOf(each)) === action.key,
    ),
  );
  const topics = $derived([action.key, normalized(action.label), ...Object.keys(filledIn(aiming.options))]);
  const groupable = $derived(groupActionsOf(session.system).some(({ key }) => key === action.key));

  const asGroup = (): void =>
    table.open(GroupPanel, {
      action: action.key,
      options: filledIn(aiming.options),
      against: aiming.targets.map(({ id }) => id),
    });
</script>

{#snippet optionsButton()}
  {#if !showAll && usualFields.length < action.options.length}
    <Button look="quiet" onclick={() => (showAll = true)}>{isUnfolded ? 'More options' : 'Options'}</Button>
  {/if}
{/snippet}

{#snippet optionFields()}
  {#if fields.length > 0}
    <div class="fields">
      {#each fields as field (field.key)}<FieldInput {field} bind:value={aiming.options[field.key]} />{/each}
    </div>
    <DifficultyGuide fields={action.options} bind:options={aiming.options} />
  {/if}
{/snippet}

{#if aiming.reviewed}
  <ReviewForm
    bind:this={review}
    title={action.label}
    hint={aiming.aim.kind === 'area'
      ? 'Click the map to move it.'
      : 'Click a creature to add it or take it out.'}
    command={aiming.reviewed}
    bind:calls={aiming.calls}
    heading={optionsButton}
    showsSave
  >
    {@render optionFields()}
  </ReviewForm>
{:else}
  <PanelForm
    title={action.label}
    hint={aiming.aim.kind === 'none'
      ? action.help
      : action.collective
        ? `${action.help} Click to choose who.`
        : isSequence && aiming.aim.kind === 'creatures'
          ? SEQUENCE_HINT
          : HINTS[aiming.aim.kind]}
    confirm={aiming.targets.length > 0
      ? `${action.collective ? 'For' : 'On'} ${briefNamesOf(aiming.targets)}`
      : 'Do it'}
    onconfirm={() => aiming.play()}
    unfocused={!needsTyping}
    bind:problem={aiming.problem}
  >
    {#snippet heading()}{#if !action.collective}<ActorPicker bind:value={aiming.actorId} />{/if}{/snippet}
    {#if card && (showAll || !isInBlock)}<Card lines={card} />{/if}
    {@render optionFields()}
    <div class="row wrap more">
      {#if aiming.aim.kind === 'creatures'}<SeveralTargets />{/if}
      {#if groupable}<Button look="quiet" onclick={asGroup}>As a group</Button>{/if}
      {@render optionsButton()}
    </div>
    <Precedents {topics} />
    {#snippet footer()}
      {#if aiming.caught.length > 1 && forecast}
        <ul class="caught scrolls" aria-label="Odds for each">
          {#each aiming.caught as { creature, forecast: odds } (creature.id)}
            <li class="row" title={odds?.summary}>
              <span class="grow clipped">{creature.name}</span>
              {#if typeof odds?.chance === 'number'}<strong class="accent">
                  {percent(odds.chance)}
                </strong>{/if}
            </li>
          {/each}
        </ul>
      {/if}
      {#if forecast}
        <div role="status" aria-label="Odds">
          {#if forecast.chance !== null}<strong class="accent">{percent(forecast.chance)}</strong>{/if}
          {forecast.summary}
          <p class="muted">
            {bonusTexts(forecast.bonuses).join(' · ')}
          </p>
          {#if forecast.objection ?? forecast.hint}<p class="problem">
              {forecast.objection ?? forecast.hint}
            </p>{/if}
        </div>
      {/if}
    {/snippet}
  </PanelForm>
{/if}

<style>
  .caught {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 16px;
    max-height: 90px;
  }
  .more {
    justify-content: space-between;
    gap: 0 6px;
  }
  .more :global(button) {
    height: 26px;
  }
</style>
