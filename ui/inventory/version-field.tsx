import type { ReactElement } from 'react';
import { kitListMachine, versionChoices } from '../../machines/sensors/installation.machine';
import { ChoiceField } from '../kit/choice-field';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { actionMessages as words } from './action-messages';

type Versions = Record<string, string> | undefined;

interface VersionFieldProps {
  versions: Versions;
  choose: (versions: Versions) => void;
  problem: string | undefined;
}

export function VersionField({ versions, choose, problem }: VersionFieldProps): ReactElement {
  return (
    <Loaded resource={useResource(kitListMachine, undefined)}>
      {(kits) => {
        const choices = versionChoices(kits);
        return (
          <ChoiceField
            label={words.version}
            problem={problem}
            choices={[
              { value: '', label: words.choose },
              ...Array.from(choices.keys(), (value) => ({ value, label: value })),
            ]}
            value={Object.values(versions ?? {})[0] ?? ''}
            choose={(version) => choose(choices.get(version))}
          />
        );
      }}
    </Loaded>
  );
}
