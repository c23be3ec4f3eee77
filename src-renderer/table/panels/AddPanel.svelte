<script lang="ts">
  import type { Typed } from '../../../src-shared/play/commands';
  import { fieldNamed, type Field } from '../../../src-shared/play/fields';
  import { kindOf, modelFor } from '../../../src-shared/play/names';
  import type { Side } from '../../../src-shared/play/state';
  import { JOINING_FIELDS, SIDE } from '../../../src-shared/play/traits';
  import Button from '../../ui/Button.svelte';
  import { getDesk } from '../desk.svelte';
  import FormField from './FormField.svelte';
  import { changedIn, sheetFormOf, withIconChoices } from './forms';
  import PanelForm from './PanelForm.svelte';
  import SheetFields from './SheetFields.svelte';

  const desk = getDesk();
  const { session } = desk;
  const { system } = session;
  const needsHp = system.maxHp(system.blankSheet) === null;
  const joining = (key: string): Field => withIconChoices(fieldNamed(JOINING_FIELDS, key));
  const fields = [
    SIDE,
    { ...joining('hp'), ...(needsHp && { blank: '' }) },
    joining('init'),
    joining('icon'),
  ];

  let entry = $state('');
  let fromScratch = $state(false);

  const [, digits, typedName = ''] = $derived(/^\s*(?:(\d+)\s*x?\s+)?(.*)$/i.exec(entry) ?? []);
  const count = $derived(Number(digits ?? 1));
  const model = $derived(fromScratch ? undefined : modelFor(session.state, typedName));
  const name = $derived(model ? kindOf(model.name) : typedName);
  const likelySide = $derived(
    model?.side ??
      (count > 1 || desk.stage === 'fighting' ? 'foes' : (session.state.creatures.at(-1)?.side ?? 'party')),
  );

  const opening: Typed = $derived({
    hp: String(model?.givenHp ?? ''),
    icon: model?.icon ?? '',
    ...sheetFormOf(system, model?.sheet ?? system.blankSheet),
  });
  /** What the DM has typed over the opening values. It survives a change of name. */
  let edits: Typed = $state({});
  const side = $derived((edits.side as Side | undefined) ?? likelySide);
  const form: Typed = $derived({
    ...opening,
    hidden: side === 'foes' && desk.stage === 'fighting' ? 'on' : 'off',
    ...edits,
    side,
  });

  const onedit = (key: string, text: string): void => void (edits[key] = text);

  function add(): string | null {
    const traits = changedIn(form, { ...opening, side, hidden: 'off' });
    return desk.submit({ type: 'add', name, count, side, traits, ...(model && { like: model.id }) });
  }
</script>

<PanelForm
  title="Add combatants"
  hint={needsHp ? 'A name and hit points are enough.' : 'A name is enough.'}
  confirm={count > 1 ? `Add ${count}` : 'Add'}
  onconfirm={add}
>
  <div class="fields first">
    <label class="name">
      <span class="muted">Name, or a number and a name</span>
      <input bind:value={entry} placeholder="Maren, or 4 Goblin" autocomplete="off" />
    </label>
    {#each fields as field (field.key)}<FormField {field} {form} {onedit} />{/each}
  </div>
  <SheetFields {form} {onedit} />
  {#snippet heading()}<FormField field={joining('hidden')} {form} {onedit} />{/snippet}
  {#snippet footer()}
    {#if model}
      <span class="row">
        <span class="clipped">Copies <strong>{name}</strong> from the table.</span>
        <Button look="quiet" onclick={() => (fromScratch = true)}>Start blank</Button>
      </span>
    {/if}
  {/snippet}
</PanelForm>

<style>
  .first {
    --columns: 6;
  }
  .name {
    grid-column: span 2;
  }
  .name span {
    display: block;
    margin-bottom: 2px;
    font-size: 11.5px;
  }
</style>
