<!-- Improvises a stunt: who tries it, how hard it is, and what comes of it. A click on its target plays it. -->
<script lang="ts">
  import { omit, uniq, without } from 'es-toolkit';
  import { tick, untrack } from 'svelte';
  import { OPENING_BONUS } from '#shared/features/stunts/stunt';
  import { findField, type FormField } from '#shared/forms/fields';
  import { capitalised, choice } from '#shared/forms/specs';
  import type { RawFields } from '#shared/forms/values';
  import type { CommandOf } from '#shared/rules/registered';
  import type { Action } from '#shared/rules/system/actions';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { isPressed, withKey } from '../../../ui/keys';
  import { filledIn } from '../../../widgets/forms';
  import ActorPicker from './ActorPicker.svelte';
  import { aimWhileOpen, briefNamesOf } from './aiming.svelte';
  import DifficultySteps from './DifficultySteps.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  /** One thing that can come of a stunt: the option that it sets, and the value that one click gives it. */
  interface Result {
    key: string;
    label: string;
    usual: string;
  }

  const { action, firstActor }: { action: Action<unknown>; firstActor: string } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const { activities, hazards } = session.system.combat;
  const { reeling, held, blinded } = hazards.scale.condition;
  const conditions = without(uniq([reeling, held, blinded, ...activities.terms.conditions]), 'prone');
  const CONDITION: FormField = choice('Condition', capitalised(conditions), { key: 'condition' });

  const SUCCESSES: Result[] = [
    { key: 'weapon', label: 'Weapon hit', usual: 'on' },
    { key: 'damage', label: 'Damage', usual: '1d6' },
    { key: 'prone', label: 'Prone', usual: 'on' },
    { key: 'push', label: 'Push', usual: '2' },
    { key: 'condition', label: 'Condition', usual: reeling },
    { key: 'opening', label: `+${OPENING_BONUS} to attack`, usual: 'on' },
    { key: 'note', label: 'Note', usual: '' },
  ];
  const FAILURES: Result[] = [
    { key: 'fall', label: 'Falls prone', usual: 'on' },
    { key: 'hurt', label: 'Gets hurt', usual: '1d6' },
  ];
  const RESULTS = [...SUCCESSES, ...FAILURES];

  const scales = untrack(() => action.difficulties?.(session.state.house) ?? []);
  const form: { actor: string; options: RawFields } = $state({
    actor: untrack(() => firstActor),
    options: { dc: String(scales[0]?.steps[1]?.value ?? '') },
  });
  untrack(() => {
    singleStepDraft('stunt', form, { about: firstActor });
    // The doer may be selected to show its sheet, and is seldom the target.
    selection.select(selection.targets.flatMap(({ id }) => (id === firstActor ? [] : id)));
  });
  let showAll = $state(false);
  let problem: string | null = $state(null);
  let body: HTMLElement | undefined = $state();

  const fieldsNamed = (...keys: string[]): FormField[] =>
    keys.flatMap((key) => findField(action.options, key) ?? []);
  const isChosen = ({ key }: Result): boolean => form.options[key] !== undefined;
  const keysOf = (result: Result): string => `$alt+${RESULTS.indexOf(result) + 1}`;

  const [ability = 'bonus'] = untrack(() => fieldsNamed('stat').map(({ key }) => key));
  const details = $derived(
    fieldsNamed(...RESULTS.filter(isChosen).map(({ key }) => key))
      .filter(({ kind }) => kind !== 'toggle')
      .map((field) => (field.key === 'condition' ? CONDITION : field)),
  );
  const command: CommandOf<'act'> = $derived({
    type: 'act',
    action: action.key,
    actor: form.actor,
    targets: selection.targets.map(({ id }) => id),
    options: filledIn(form.options),
  });

  async function toggle(result: Result): Promise<void> {
    problem = null;
    if (isChosen(result)) return void (form.options = omit(form.options, [result.key]));
    form.options[result.key] = result.usual;
    await tick();
    const input = body?.querySelector<HTMLInputElement>(`[data-detail=${result.key}] input`);
    input?.focus();
    input?.select();
  }

  function onkeydown(event: KeyboardEvent): void {
    const result = RESULTS.find((each) => isPressed(event, keysOf(each)));
    if (!result) return;
    event.preventDefault();
    void toggle(result);
  }

  function play(): string | null {
    const refusal = table.submit(command);
    // Clear the selection, or the next number that is typed would be dealt to the target as damage.
    if (refusal === null) selection.select([]);
    return refusal;
  }

  aimWhileOpen({
    lettered: true,
    onpick() {
      if (SUCCESSES.some(isChosen)) problem = play();
    },
  });
</script>

<svelte:document onkeydowncapture={onkeydown} />

{#snippet inputs(fields: FormField[])}
  {#each fields as field (field.key)}
    <div class="cell" data-detail={field.key}>
      <FieldInput {field} bind:value={form.options[field.key]} />
    </div>
  {/each}
{/snippet}

{#snippet choices(label: string, results: Result[])}
  <div class="wrap choices smaller" role="group" aria-label={label}>
    <span class="muted">{label}</span>
    {#each results as result (result.key)}
      {const field = $derived(findField(action.options, result.key))}
      <button
        type="button"
        class="pressable"
        aria-pressed={isChosen(result)}
        title={withKey(field?.help ?? field?.label, keysOf(result))}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => toggle(result)}
      >
        {result.label}
      </button>
    {/each}
  </div>
{/snippet}

<PanelForm
  title="Improvise"
  confirm={selection.targets.length > 0 ? `On ${briefNamesOf(selection.targets)}` : 'Try it'}
  onconfirm={play}
  bind:problem
>
  {#snippet heading()}<ActorPicker bind:value={form.actor} />{/snippet}
  <div class="stack stunt" bind:this={body} {@attach (node) => node.querySelector('input')?.select()}>
    <div class="fields">{@render inputs(fieldsNamed('dc', ability))}</div>
    <DifficultySteps {scales} {command} bind:value={form.options.dc} />
    {@render choices('If it works', SUCCESSES)}
    {@render choices('If it fails', FAILURES)}
    <div class="fields">
      {@render inputs([...details, ...fieldsNamed('name')])}
      {#if showAll}
        {@render inputs(
          fieldsNamed('total', 'bonus', 'cost', 'outcome', 'secret').filter(({ key }) => key !== ability),
        )}
      {:else}
        <span class="more"><Button look="quiet" onclick={() => (showAll = true)}>More options</Button></span>
      {/if}
    </div>
  </div>
  {#snippet footer()}<span class="muted smaller">Last, click the target, if there is one.</span>{/snippet}
</PanelForm>

<style>
  .stunt {
    gap: 6px;
  }
  .cell {
    display: contents;
  }
  .choices {
    align-items: center;
    gap: 3px;
  }
  .choices span {
    margin-right: 2px;
  }
  button {
    height: 24px;
    padding-inline: 6px;
  }
  .more {
    align-self: end;
  }
</style>
