<script lang="ts">
  import { LONGEST_STORY_LINE, STORY_LABELS } from '#shared/features/story/story';
  import { choicesOf, type FormField } from '#shared/forms/fields';
  import { storyCommand } from '#shared/language/story-verbs';
  import { STORY_KINDS } from '#shared/model/story';
  import { SECRET } from '#shared/rules/secret';
  import { getTableUi } from '../../../state/contexts';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { panelDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const KIND: FormField = {
    key: 'kind',
    label: 'What happened',
    kind: 'choice',
    choices: choicesOf(STORY_LABELS),
  };
  const LINE: FormField = {
    key: 'line',
    label: 'Who or what',
    kind: 'text',
    longest: LONGEST_STORY_LINE,
    blank: 'They spare the ferryman',
  };

  const table = getTableUi();
  const form = $state({ kind: 'decided', line: '', secret: 'off' });
  panelDraft('story', form);

  function confirm(): string | null {
    const kind = STORY_KINDS.find((each) => each === form.kind) ?? 'decided';
    const command = storyCommand(table.session.game, kind, form.line);
    return table.submit({ ...command, ...(form.secret === 'on' && { secret: true }) });
  }
</script>

<PanelForm
  title="The story"
  hint="The recap opens on it. Players read these words, unless it is secret."
  confirm="Record it"
  onconfirm={confirm}
>
  <FieldInput field={KIND} bind:value={form.kind} />
  <FieldInput field={LINE} bind:value={form.line} />
  <FieldInput field={{ ...SECRET, help: 'Players are told nothing.' }} bind:value={form.secret} />
</PanelForm>
