<script lang="ts">
  import { untrack } from 'svelte';
  import type { Typed } from '../../../src-shared/play/commands';
  import { formOf } from '../../../src-shared/play/fields';
  import type { Creature } from '../../../src-shared/play/state';
  import { commonTraitsOf, CREATURE_FIELDS } from '../../../src-shared/play/traits';
  import PinnedNote from '../../notes/PinnedNote.svelte';
  import { getDesk } from '../desk.svelte';
  import FormField from './FormField.svelte';
  import { beforeGear, changedIn, sheetFormOf, withIconChoices } from './forms';
  import { panelDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';
  import PicturePicker from './PicturePicker.svelte';
  import SheetFields from './SheetFields.svelte';

  const { creature }: { creature: Creature } = $props();
  const desk = getDesk();
  const fields = CREATURE_FIELDS.filter(({ key }) => key !== 'picture').map((field) =>
    beforeGear(desk.session.system, withIconChoices(field)),
  );

  const opening = $derived({
    ...formOf(commonTraitsOf(creature)),
    ...sheetFormOf(desk.session.system, creature.sheet),
  });
  const typed: { edits: Typed } = $state({ edits: {} });
  const draft = panelDraft(desk, `edit ${untrack(() => creature.id)}`, typed);
  const form = $derived({ ...opening, ...typed.edits });
  const onedit = (key: string, text: string): void => void (typed.edits[key] = text);

  function save(): string | null {
    const traits = changedIn(form, opening);
    if (Object.keys(traits).length > 0) return desk.submit({ type: 'set', targets: [creature.id], traits });
    draft.clear();
    desk.escape();
    return null;
  }
</script>

<PanelForm title="Edit {creature.name}" confirm="Apply" onconfirm={save}>
  <div class="fields">
    {#each fields as field (field.key)}<FormField {field} {form} {onedit} />{/each}
  </div>
  <PicturePicker hash={form.picture ?? ''} onpick={(hash) => onedit('picture', hash)} />
  <SheetFields>{#snippet input(field)}<FormField {field} {form} {onedit} />{/snippet}</SheetFields>
  <PinnedNote
    about={{ place: creature.side === 'party' ? 'party' : 'table', id: creature.id, name: creature.name }}
    rows={2}
  />
</PanelForm>
