<script lang="ts">
  import { untrack } from 'svelte';
  import { formOf } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import { isHero, type Creature } from '#shared/model/creature';
  import { commonTraitsOf, CREATURE_FIELDS, KEYS_NOT_FOR_LAIRS } from '#shared/rules/traits';
  import { getSession, getTableUi } from '../../../state/contexts';
  import FieldSlot from '../../../widgets/FieldSlot.svelte';
  import { asInGame, changedIn, sheetFormOf, withIconChoices } from '../../../widgets/forms';
  import PicturePicker from '../../../widgets/PicturePicker.svelte';
  import AttachedNote from '../../../widgets/AttachedNote.svelte';
  import SheetFields from '../../../widgets/SheetFields.svelte';
  import { panelDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const { creature }: { creature: Creature } = $props();
  const session = getSession();
  const table = getTableUi();
  const fields = $derived(
    CREATURE_FIELDS.filter(
      ({ key }) =>
        key !== 'picture' &&
        (key !== 'colour' || isHero(creature)) &&
        !(creature.tokenless && KEYS_NOT_FOR_LAIRS.includes(key)),
    ).map((field) => asInGame(session.system, withIconChoices(field))),
  );

  const opening = $derived({
    ...formOf(commonTraitsOf(creature)),
    ...sheetFormOf(session.system, creature.sheet),
  });
  const typed: { edits: RawFields } = $state({ edits: {} });
  const draft = panelDraft(`edit ${untrack(() => creature.id)}`, typed);
  const form = $derived({ ...opening, ...typed.edits });
  const onedit = (key: string, text: string): void => void (typed.edits[key] = text);

  function save(): string | null {
    const traits = changedIn(form, opening);
    if (Object.keys(traits).length > 0) return table.submit({ type: 'set', targets: [creature.id], traits });
    draft.clear();
    table.escape();
    return null;
  }
</script>

<PanelForm title="Edit {creature.name}" confirm="Apply" onconfirm={save}>
  <div class="fields">
    {#each fields as field (field.key)}<FieldSlot {field} {form} {onedit} />{/each}
  </div>
  <PicturePicker hash={form.picture ?? ''} onpick={(hash) => onedit('picture', hash)} />
  <SheetFields>{#snippet input(field)}<FieldSlot {field} {form} {onedit} />{/snippet}</SheetFields>
  <AttachedNote
    about={{ place: isHero(creature) ? 'party' : 'table', id: creature.id, name: creature.name }}
    rows={2}
  />
</PanelForm>
