import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import {
  excludedPaths,
  type ConfigOf,
  type Exclusion,
  type RuleConfig,
} from '../../../api/policies/rule-configs';
import {
  adviceOn,
  switched,
  switchOf,
  type ConfigSwitch,
} from '../../../machines/policies/config-switch';
import {
  CONFIG_SECTIONS,
  configsIn,
  newExclusion,
  replaced,
  withConfig,
  withPaths,
} from '../../../machines/policies/draft';
import { checkPaths } from '../../../machines/policies/draft-problems';
import { policyConfigsMachine } from '../../../machines/policies/rapid-configs.machine';
import { Mono, Muted, Row, Stack } from '../../kit/layout';
import { TextField } from '../../kit/text-field';
import { useResource } from '../../kit/use-resource';
import { describeExclusion, describeValue } from './config-words';
import { AddButton, ItemFields, RemoveButton, Setting } from './controls';
import { editorMessages } from './messages';
import { DraftSection, type SectionMode } from './section';
import { useDraft } from './use-draft';

const { exclusions: words } = editorMessages;

interface ConfigSectionProps {
  category: 'core_prevention' | 'data_collection' | 'bypass';
  summary: string;
}

/** The rapid configs of one category: each has a switch, exclusions, or both. */
export function ConfigSection({ category, summary }: ConfigSectionProps): ReactElement {
  const { working } = useDraft();
  const described = useResource(policyConfigsMachine, working.id).data?.configs ?? [];
  return (
    <DraftSection section={CONFIG_SECTIONS[category]} summary={summary}>
      {(mode) =>
        configsIn(working, category).map((config) => (
          <Config key={config.id} {...mode} config={config} advice={adviceOn(config, described)} />
        ))
      }
    </DraftSection>
  );
}

interface ConfigProps extends SectionMode {
  config: RuleConfig;
  advice: ConfigSwitch['value'] | undefined;
}

function Config({ config, advice, ...mode }: ConfigProps): ReactElement {
  const { working, edit } = useDraft();
  const choice = switchOf(config);
  return (
    <Stack $gap={4} role="group" aria-label={config.name}>
      {choice ? (
        <Setting
          name={choice.name}
          label={config.name}
          value={choice.value}
          choices={typeof choice.value === 'boolean' ? undefined : choice.values}
          isEditing={mode.isEditing}
          change={(value) => edit(withConfig(working, switched(config, choice.name, value)))}
        />
      ) : (
        <span>{config.name}</span>
      )}
      <Muted>{config.description}</Muted>
      {choice && advice !== undefined && (
        <Muted>{editorMessages.recommended(describeValue(choice.name, advice))}</Muted>
      )}
      {'exclusions' in config && <Exclusions {...mode} config={config} />}
    </Stack>
  );
}

function Exclusions({
  config,
  isEditing,
  say,
}: SectionMode & { config: ConfigOf<'core_prevention' | 'bypass'> }): ReactElement {
  const { working, edit } = useDraft();
  const all = config.exclusions.windows;
  const set = (windows: Exclusion[]): void =>
    edit(withConfig(working, { ...config, exclusions: { windows } }));
  return (
    <>
      {all.map((exclusion, index) => {
        if (!isEditing) return <Mono key={exclusion.id}>{describeExclusion(exclusion)}</Mono>;
        const change = (changes: Partial<Exclusion>): void =>
          set(replaced(all, exclusion, { ...exclusion, ...changes }));
        const paths = excludedPaths(exclusion).join(', ');
        return (
          <ItemFields key={exclusion.id} aria-label={words.number(index + 1)} $columns="1fr 1fr">
            <TextField
              label={words.paths}
              value={paths}
              change={(typed) => change({ criteria: withPaths(exclusion, typed) })}
              problem={say(checkPaths(paths))}
            />
            <TextField
              label={words.comment}
              value={exclusion.comments}
              change={(comments) => change({ comments })}
            />
            <Row>
              <Checkbox
                label={words.descendants}
                checked={exclusion.apply_to_descendent_processes}
                onChange={(_, { checked }) =>
                  change({ apply_to_descendent_processes: checked === true })
                }
              />
              <RemoveButton remove={() => set(replaced(all, exclusion))} />
            </Row>
          </ItemFields>
        );
      })}
      {isEditing && <AddButton add={() => set([...all, newExclusion(all)])}>{words.add}</AddButton>}
    </>
  );
}
