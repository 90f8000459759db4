import { Delete20Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ResultType } from '../../api/investigate/result-types';
import { deleteSavedSearch } from '../../api/investigate/saved-searches';
import {
  investigateLink,
  type InvestigateDefinition,
} from '../../machines/investigate/investigate-page';
import { readRecent } from '../../machines/investigate/recent-searches';
import {
  deletionOf,
  savedSearchesMachine,
  savedSearchLink,
} from '../../machines/investigate/saved-searches.machine';
import { ConfirmButton } from '../kit/dialog-button';
import {
  Eyebrow,
  HAIRLINE,
  Mono,
  Muted,
  PlainList,
  Row,
  Stack,
  TextLink,
  Truncated,
} from '../kit/layout';
import { InfoDialog } from '../kit/info-dialog';
import { Loaded } from '../kit/states';
import { useServices } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { investigateMessages, RESULT_WORDS } from './messages';

const { saved: words } = investigateMessages;

const Item = styled(Row)`
  min-height: 34px;
  border-bottom: ${HAIRLINE};
  white-space: nowrap;

  > :first-child {
    flex: 1;
  }
`;

interface SearchesDialogProps {
  /** A recent query runs over the time range on screen. */
  time: InvestigateDefinition['time'];
  close: () => void;
}

export default function SearchesDialog({ time, close }: SearchesDialogProps): ReactElement {
  const recent = readRecent(useServices().localStorage);
  return (
    <InfoDialog title={words.title} close={close}>
      <Stack $gap={4}>
        <Eyebrow>{words.saved}</Eyebrow>
        <Loaded resource={useResource(savedSearchesMachine, undefined)}>
          {({ results }) => (
            <Searches none={words.noneSaved}>
              {results.map((search) => (
                <Search
                  key={search.id}
                  link={savedSearchLink(search)}
                  text={search.name}
                  type={search.result_type}
                  close={close}
                >
                  <ConfirmButton
                    requires={deleteSavedSearch.access}
                    size="small"
                    appearance="subtle"
                    icon={<Delete20Regular />}
                    question={() => ({
                      title: words.deleteTitle(search.name),
                      confirmLabel: words.delete,
                      change: deletionOf(search),
                      success: words.deleted,
                      children: words.deleteDetail,
                    })}
                  >
                    {words.delete}
                  </ConfirmButton>
                </Search>
              ))}
            </Searches>
          )}
        </Loaded>
      </Stack>
      <Stack $gap={4}>
        <Eyebrow>{words.recent}</Eyebrow>
        <Searches none={words.noneRecent}>
          {recent.map(({ resultType, query }) => (
            <Search
              key={`${resultType} ${query}`}
              link={investigateLink({ resultType, query, time })}
              text={<Mono>{query}</Mono>}
              type={resultType}
              close={close}
            />
          ))}
        </Searches>
      </Stack>
    </InfoDialog>
  );
}

function Searches({ none, children }: { none: string; children: ReactElement[] }): ReactElement {
  return children.length > 0 ? <PlainList>{children}</PlainList> : <Muted>{none}</Muted>;
}

interface SearchProps {
  link: string;
  text: ReactNode;
  type: ResultType;
  close: () => void;
  children?: ReactNode;
}

function Search({ link, text, type, close, children }: SearchProps): ReactElement {
  return (
    <Item as="li">
      <Truncated>
        <TextLink href={link} onClick={close}>
          {text}
        </TextLink>
      </Truncated>
      <Muted>{RESULT_WORDS[type].tab}</Muted>
      {children}
    </Item>
  );
}
