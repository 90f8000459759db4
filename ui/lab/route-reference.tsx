import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Access } from '../../api/kit/access';
import type { Operation } from '../../api/lab/reference';
import { curlFor, fieldOf, type ListedRoute, type SchemaField } from '../../machines/lab/reference';
import { Details, type Detail } from '../kit/details';
import {
  CodeBlock,
  Eyebrow,
  HAIRLINE,
  Heading,
  Mono,
  Muted,
  Paragraph,
  PlainList,
  Stack,
} from '../kit/layout';
import { referenceMessages as words } from './messages';

const FieldList = styled(PlainList)`
  li {
    padding: 2px 0;
    overflow-wrap: anywhere;
  }

  ul {
    margin-left: 4px;
    padding-left: 14px;
    border-left: ${HAIRLINE};
  }
`;

export function RouteReference({ route }: { route: ListedRoute }): ReactElement {
  const { id, summary, parameters, requestBody, responses } = route;
  const answers = Object.entries(responses).filter(([status]) => status !== 'default');
  return (
    <Stack $gap={16}>
      <Stack $gap={4}>
        <Heading style={{ overflowWrap: 'anywhere' }}>{id}</Heading>
        <Paragraph>{summary.replaceAll('`', '')}.</Paragraph>
      </Stack>
      <Details title={words.access} details={describeAccess(route['x-access'])} />
      <Stack $gap={4}>
        <Eyebrow>{words.example}</Eyebrow>
        <CodeBlock>{curlFor(route)}</CodeBlock>
      </Stack>
      {parameters.length > 0 && (
        <Stack $gap={4}>
          <Eyebrow>{words.parameters}</Eyebrow>
          <Fields
            fields={parameters.map(({ name, schema, required, in: place }) =>
              fieldOf(words.parameter[place](name), schema, required),
            )}
            marksRequired
          />
        </Stack>
      )}
      {requestBody && <Payload title={words.body} payload={requestBody} marksRequired />}
      {answers.map(([status, answer]) => (
        <Payload key={status} title={words.answer(status)} payload={answer} />
      ))}
    </Stack>
  );
}

function describeAccess(access: Access): Detail[] {
  const { labels } = words;
  if (access.scope === 'public') return [{ label: labels.permission, value: words.anyone }];
  if (access.scope === 'user') return [{ label: labels.permission, value: words.signedIn }];
  return [
    { label: labels.permission, value: access.permission },
    { label: labels.entitlement, value: access.entitlement },
    { label: labels.flag, value: access.flag },
  ];
}

interface PayloadProps {
  title: string;
  payload: Operation['responses'][string];
  marksRequired?: boolean;
}

function Payload({ title, payload: { content }, marksRequired }: PayloadProps): ReactElement {
  const schema = content?.['application/json']?.schema;
  const whole = schema && fieldOf('', schema, true);
  return (
    <Stack $gap={4}>
      <Eyebrow>{title}</Eyebrow>
      {!whole && <Muted>{content ? words.file : words.nothing}</Muted>}
      {whole && whole.type !== 'object' && <Muted>{whole.type}</Muted>}
      {whole && <Fields fields={whole.fields} marksRequired={marksRequired} />}
    </Stack>
  );
}

function Fields({
  fields,
  marksRequired,
}: Pick<SchemaField, 'fields'> & Pick<PayloadProps, 'marksRequired'>): ReactElement {
  return (
    <FieldList>
      {fields.map(({ name, type, isRequired, values, fields: inner }) => {
        const kind = marksRequired && isRequired ? `${type}, ${words.required}` : type;
        const line = (
          <>
            <Mono>{name}</Mono>{' '}
            <Muted>{[kind, values.join(', ')].filter(Boolean).join(': ')}</Muted>
          </>
        );
        return (
          <li key={name}>
            {inner.length === 0 ? (
              line
            ) : (
              <details>
                <summary>{line}</summary>
                <Fields fields={inner} marksRequired={marksRequired} />
              </details>
            )}
          </li>
        );
      })}
    </FieldList>
  );
}
