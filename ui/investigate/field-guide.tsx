import { Field, Input, Link } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import { useContext, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { CATALOGUES, mayUseField, publicFields } from '../../api/investigate/catalogues';
import type { ResultType } from '../../api/investigate/result-types';
import { findFields, type Catalogue } from '../../api/query/fields';
import { eventDetailFields } from '../../api/query/telemetry-fields';
import { AccessContext } from '../kit/access';
import { HAIRLINE, Mono, Muted, PlainList, Row, Spacer } from '../kit/layout';
import { InfoDialog } from '../kit/info-dialog';
import { FIELD_MEANINGS, TYPE_WORDS } from './field-meanings';
import { investigateMessages } from './messages';

const { guide: words } = investigateMessages;

const Entries = styled(PlainList)`
  height: 50vh;
  overflow-y: auto;

  li {
    padding: 8px 8px 8px 2px;
    border-bottom: ${HAIRLINE};
  }
`;

interface Entry {
  name: string;
  meaning: string;
  kind: string;
  example: string;
  /** Finds the results that have the field. */
  clause: string;
}

interface FieldGuideProps {
  type: ResultType;
  narrow: (clause: string) => void;
  close: () => void;
}

export default function FieldGuide({ type, narrow, close }: FieldGuideProps): ReactElement {
  const { rights } = useContext(AccessContext);
  const [wanted, setWanted] = useState('');
  const terms = wanted.toLowerCase().split(/\s+/);
  const entries = entriesOf(CATALOGUES[type]).filter(
    ({ name, meaning, kind }) =>
      mayUseField(name, rights) &&
      terms.every((term) => `${name} ${meaning} ${kind}`.toLowerCase().includes(term)),
  );
  return (
    <InfoDialog title={words.title(type)} close={close}>
      <Field label={words.filter} hint={words.count(entries.length)}>
        <Input
          contentBefore={<Search20Regular />}
          value={wanted}
          onChange={(_, { value }) => setWanted(value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </Field>
      <Entries>
        {entries.map(({ name, meaning, kind, example, clause }) => (
          <li key={name}>
            <Row>
              <Link
                as="button"
                type="button"
                title={words.use(name)}
                onClick={() => {
                  narrow(clause);
                  close();
                }}
              >
                <Mono>{name}</Mono>
              </Link>
              <Spacer />
              <Muted>
                {kind} · <Mono>{example}</Mono>
              </Muted>
            </Row>
            {meaning}
          </li>
        ))}
      </Entries>
    </InfoDialog>
  );
}

function entriesOf(catalogue: Catalogue): Entry[] {
  const { aliases = {} } = catalogue;
  const own = [...publicFields(catalogue), ...Object.keys(aliases)].map((name) => {
    const { name: kind, example } = TYPE_WORDS[findFields(catalogue, name)[0]?.type ?? 'keyword'];
    return {
      name,
      kind,
      example,
      meaning: FIELD_MEANINGS[name] ?? words.alias(aliases[name] ?? []),
      clause: `${name}:*`,
    };
  });
  const ofEvents = Object.entries(catalogue.events ? eventDetailFields : {}).map(([name]) => ({
    name,
    kind: TYPE_WORDS.keyword.name,
    example: TYPE_WORDS.keyword.example,
    meaning: `${FIELD_MEANINGS[name]} ${words.eventOnly}`,
    clause: `event:(${name}:*)`,
  }));
  return [...own, ...ofEvents].toSorted((a, b) => a.name.localeCompare(b.name));
}
