import { Button, Input } from '@fluentui/react-components';
import { Building20Regular, Search20Regular, Search24Regular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Session } from '../../api/session/sessions';
import { delegationsMachine } from '../../machines/session/delegations.machine';
import type { Destination } from '../../machines/session/organisation-links';
import { InfoDialog } from '../kit/info-dialog';
import { Mono, Muted, PlainList, Spacer, Stack, Truncated } from '../kit/layout';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { delegationMessages } from './delegation-messages';

const { switcher: words } = delegationMessages;

const Choices = styled(Stack)`
  height: min(320px, 45vh);
  padding: 2px;
  overflow-y: auto;
`;

const Choice = styled(Button)`
  gap: 8px;
  width: 100%;
  font-weight: normal;
`;

interface SwitcherProps {
  session: Session;
  switchTo: (destination: Destination) => void;
  close: () => void;
}

export default function OrganisationSwitcher(props: SwitcherProps): ReactElement {
  const [typed, setTyped] = useState('');
  const q = typed.trim();
  return (
    <InfoDialog title={words.title} close={props.close}>
      <Input
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        contentBefore={<Search20Regular />}
        value={typed}
        onChange={(_, { value }) => setTyped(value)}
        // Enter would submit the dialog, and so close it.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Choices>
        <Matches key={q} q={q} {...props} />
      </Choices>
    </InfoDialog>
  );
}

function Matches({ q, session, switchTo, close }: SwitcherProps & { q: string }): ReactElement {
  const own = { orgKey: session.loginOrgKey, name: session.loginOrgName };
  const noteOn = (orgKey: string): string | undefined => {
    if (orgKey === session.currentOrgKey) return words.current;
    return orgKey === own.orgKey ? words.own : undefined;
  };
  return (
    <Loaded resource={useResource(delegationsMachine, { q })}>
      {({ entries, numHits }) =>
        q !== '' && numHits === 0 ? (
          <EmptyState icon={<Search24Regular />} title={words.noMatch} />
        ) : (
          <>
            <PlainList aria-label={words.list}>
              {[...(q === '' ? [own] : []), ...entries].map(({ orgKey, name }) => (
                <li key={orgKey}>
                  <Choice
                    appearance="subtle"
                    icon={<Building20Regular />}
                    disabled={orgKey === session.currentOrgKey}
                    onClick={() => {
                      close();
                      switchTo({ org: orgKey, name, address: '/' });
                    }}
                  >
                    <Truncated>{name}</Truncated>
                    <Muted>{noteOn(orgKey)}</Muted>
                    <Spacer />
                    <Mono>{orgKey}</Mono>
                  </Choice>
                </li>
              ))}
            </PlainList>
            {numHits > entries.length && <Muted>{words.more(entries.length, numHits)}</Muted>}
          </>
        )
      }
    </Loaded>
  );
}
