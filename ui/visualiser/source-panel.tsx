import { tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { CatalogueEntry } from '../../machines/kit/samples';
import { metaOf } from '../../machines/visualiser/chart';
import { CodeBlock, Mono, Stack } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useWork } from './use-work';

const SOURCES = import.meta.glob<string>('../../machines/**/*.machine.ts', {
  query: '?raw',
  import: 'default',
});

const TOKENS =
  /(\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])*'|`[^`]*`|\b(?:import|export|from|const|function|return|type|interface|as|satisfies)\b(?!:))/;

const Code = styled(CodeBlock)`
  font-size: 11.5px;
  line-height: 17px;
`;

export function SourcePanel({ entry }: { entry: CatalogueEntry }): ReactElement[] {
  const { chart } = metaOf(entry.machine);
  const files = chart ? [entry.source, `kit/${chart}.machine.ts`] : [entry.source];
  return files.map((file) => <SourceFile key={file} file={file} />);
}

function SourceFile({ file }: { file: string }): ReactElement {
  const source = useWork(
    () => SOURCES[`../../machines/${file}`]?.() ?? Promise.reject(new Error(file)),
  );
  return (
    <Stack $gap={6}>
      <Mono as="strong">machines/{file}</Mono>
      <Loaded resource={source}>{(text) => <Code>{text.split(TOKENS).map(colour)}</Code>}</Loaded>
    </Stack>
  );
}

/** Splitting on a captured pattern leaves the matches at the odd places. */
function colour(piece: string, index: number): ReactNode {
  if (index % 2 === 0) return piece;
  const literal = /^['`]/.test(piece)
    ? tokens.colorBrandForeground2
    : tokens.colorPalettePurpleForeground2;
  const color = piece.startsWith('/') ? tokens.colorNeutralForeground3 : literal;
  return (
    <span key={index} style={{ color }}>
      {piece}
    </span>
  );
}
