import { Button, Field, Textarea, tokens } from '@fluentui/react-components';
import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { QueryValues } from '../../machines/live-query/query-values';
import { schemaMachine } from '../../machines/live-query/reference.machine';
import { acceptSql, suggestSql } from '../../machines/live-query/sql-completion';
import { Mono, Muted, Row } from '../kit/layout';
import type { Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { queryMessages } from './messages';

const { panel: words } = queryMessages;

export function SqlEditor({
  values: { sql },
  change,
  problemWith,
}: Form<QueryValues>): ReactElement {
  const schema = useResource(schemaMachine, undefined).data ?? [];
  const field = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState(0);
  const suggestions = suggestSql({ sql, caret }, schema);

  function accept(name: string): void {
    const next = acceptSql({ sql, caret }, name);
    flushSync(() => change({ sql: next.sql, recommendedId: undefined }));
    setCaret(next.caret);
    field.current?.focus();
    field.current?.setSelectionRange(next.caret, next.caret);
  }

  return (
    <>
      <Field label={words.sql} hint={words.sqlHint} validationMessage={problemWith('sql')}>
        <Textarea
          ref={field}
          rows={12}
          spellCheck={false}
          autoCapitalize="off"
          textarea={{
            style: { fontFamily: tokens.fontFamilyMonospace, fontSize: 13, maxHeight: 'none' },
          }}
          value={sql}
          onChange={({ target }) => {
            setCaret(target.selectionStart);
            change({ sql: target.value, recommendedId: undefined });
          }}
          onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
          onKeyDownCapture={(event) => {
            if (event.key !== 'Tab' || event.shiftKey || !suggestions[0]) return;
            event.preventDefault();
            accept(suggestions[0].name);
          }}
        />
      </Field>
      <Row $wrap $gap={4} role="group" aria-label={words.suggestions}>
        {suggestions.map(({ name, detail }) => (
          <Button key={`${detail}.${name}`} size="small" onClick={() => accept(name)}>
            <Row $gap={6}>
              <Mono>{name}</Mono>
              <Muted>{detail}</Muted>
            </Row>
          </Button>
        ))}
      </Row>
    </>
  );
}
