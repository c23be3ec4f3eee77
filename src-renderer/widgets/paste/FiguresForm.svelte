<!-- The name and the sheet of a foe that is not stored yet. Its traits keep whatever is typed, even while that is wrong. -->
<script lang="ts">
  import { FOE_FIELDS } from '#shared/features/roster/foe-sheet';
  import { fieldNamed, type FormField } from '#shared/forms/fields';
  import type { FoeDesign } from '#shared/model/foe';
  import { inHealthWords, LONGEST_NAME } from '#shared/rules/traits';
  import { getSession } from '../../state/contexts';
  import FieldSlot from '../FieldSlot.svelte';
  import { sheetFormOf } from '../forms';
  import SheetFields from '../SheetFields.svelte';

  const { design, onchange }: { design: FoeDesign; onchange: (design: FoeDesign) => void } = $props();
  const { system } = getSession();
  const first: FormField[] = [
    { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_NAME },
    inHealthWords(system, fieldNamed(FOE_FIELDS, 'hp')),
    fieldNamed(FOE_FIELDS, 'size'),
  ];
  const form = $derived({
    ...sheetFormOf(system, system.sheet.blank),
    size: '1',
    ...design.traits,
    name: design.name,
  });

  const onedit = (key: string, text: string): void =>
    onchange(
      key === 'name' ? { ...design, name: text } : { ...design, traits: { ...design.traits, [key]: text } },
    );
</script>

<div class="form stack">
  <div class="fields">
    {#each first as field (field.key)}<FieldSlot {field} {form} {onedit} />{/each}
  </div>
  <SheetFields unfolded>{#snippet input(field)}<FieldSlot {field} {form} {onedit} />{/snippet}</SheetFields>
</div>

<style>
  .form {
    gap: 8px;
  }
  .form :global(.fields) {
    display: grid;
    grid-auto-flow: dense;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 5px 7px;
  }
</style>
