<script lang="ts">
  import { mapKeys, upperFirst } from 'es-toolkit';
  import { FOE_FIELDS } from '#shared/features/roster/foe-sheet';
  import { fieldNamed, findField, typedForm } from '#shared/forms/fields';
  import { withGroup, withMember, withTraits } from '#shared/prep/encounters/foes';
  import type { Encounter, FoeGroup } from '#shared/prep/encounters/model';
  import { specimenIn } from '#shared/prep/encounters/placing';
  import { inHealthWords } from '#shared/rules/traits';
  import Button from '../../ui/Button.svelte';
  import StoredField from '../../ui/StoredField.svelte';
  import Misfits from '../../widgets/Misfits.svelte';
  import { getEditor } from './encounter-editor.svelte';

  const { group, name, onremove }: { group: FoeGroup; name: string; onremove: () => void } = $props();
  const editor = getEditor();
  const { system } = editor.campaign;
  let problem: string | null = $state(null);
  let showsSheet = $state(false);

  const isFight = $derived(editor.encounter.kind === 'fight');
  const marks = $derived(
    system.round.surprise && group.wave === null ? (['hidden', 'surprised'] as const) : (['hidden'] as const),
  );
  /** A stat may have been renamed since its value was stored. */
  const traits = $derived(
    mapKeys(
      group.traits,
      (_text, key) => (system.definable && findField(system.sheet.fields, key)?.key) || key,
    ),
  );
  /** An empty field shows what the bestiary gives. */
  const fields = $derived.by(() => {
    const usual = specimenIn(editor.campaign, { foe: group.foe, traits: {} });
    if (!usual) return [];
    const figures = system.sheet.fields.filter(
      ({ key, kind, group: part, rare }) =>
        key in traits || (showsSheet && part && !rare && kind === 'number'),
    );
    return [
      usual.tokenless
        ? { ...fieldNamed(FOE_FIELDS, 'init'), blank: 'as in the bestiary' }
        : { ...inHealthWords(system, fieldNamed(FOE_FIELDS, 'hp')), blank: `${usual.maxHp}` },
      ...figures.map((field) => ({ ...field, blank: typedForm(field.get(usual.sheet)) })),
    ];
  });

  const save = (key: string, text: string): string | null =>
    editor.changeGroup(group.id, `Change ${name}`, (old) =>
      withTraits(editor.campaign, old, group.id, { [key]: text }),
    );

  function setMark(mark: 'hidden' | 'surprised', change: (old: Encounter) => Encounter): void {
    problem = editor.changeGroup(group.id, `Change who is ${mark}`, change);
  }
</script>

<div class="details small line-above">
  {#if isFight}
    {#each marks as mark (mark)}
      {const isAll = $derived(group.members.every((member) => member[mark]))}
      <div class="row marks" role="group" aria-label="{upperFirst(mark)}: {name}">
        <label class="row">
          <input
            type="checkbox"
            checked={isAll}
            indeterminate={!isAll && group.members.some((member) => member[mark])}
            onchange={() =>
              setMark(mark, (old) =>
                withGroup(old, group.id, (each) => ({
                  ...each,
                  members: each.members.map((member) => ({ ...member, [mark]: !isAll })),
                })),
              )}
          />{upperFirst(mark)}
        </label>
        <span class="row grow each wrap">
          {#each group.members.length > 1 ? group.members : [] as member, nth (nth)}
            <button
              aria-label="{name} {nth + 1} is {mark}"
              aria-pressed={member[mark]}
              onclick={() =>
                setMark(mark, (old) => withMember(old, group.id, nth, { [mark]: !member[mark] }))}
            >
              {nth + 1}
            </button>
          {/each}
        </span>
      </div>
    {/each}
  {/if}
  <div class="traits" role="group" aria-label="In this encounter alone">
    {#each fields as field (field.key)}
      <StoredField
        of="{editor.encounter.id} {group.id}"
        {field}
        value={traits[field.key] ?? ''}
        onsave={(text) => save(field.key, text)}
      />
    {/each}
  </div>
  <Misfits traits={group.traits} ondrop={(key) => (problem = save(key, ''))} />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="row foot">
    <Button look="quiet" aria-expanded={showsSheet} onclick={() => (showsSheet = !showsSheet)}>
      {showsSheet ? 'Fewer figures' : 'More figures'}
    </Button>
    <Button look="quiet" onclick={onremove}>Remove</Button>
  </div>
</div>

<style>
  .details {
    display: grid;
    gap: 6px;
    padding: 8px 8px 2px;
  }
  label {
    align-self: start;
    gap: 5px;
    width: 86px;
    height: 24px;
  }
  .each {
    gap: 2px;
  }
  .each button {
    min-width: 24px;
    height: 24px;
    border: 1px solid var(--edge);
    border-radius: 12px;
    text-align: center;
  }
  .each [aria-pressed='true'] {
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 700;
  }
  .traits {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px 6px;
  }
  .foot {
    justify-content: space-between;
    margin: 0 -8px;
  }
</style>
