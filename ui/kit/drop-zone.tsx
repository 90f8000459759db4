import { tokens } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ChosenFile } from '../../api/kit/files';
import { readDrop } from './dropped-files';

const Zone = styled.div<{ $isOver: boolean }>`
  border: 2px dashed
    ${({ $isOver }) => ($isOver ? tokens.colorBrandStroke1 : tokens.colorNeutralStroke1)};
  border-radius: ${tokens.borderRadiusXLarge};
  background: ${({ $isOver }) => ($isOver ? tokens.colorBrandBackground2 : tokens.colorNeutralBackground1)};
`;

interface DropZoneProps {
  isDisabled: boolean;
  receive: (files: ChosenFile[]) => void;
  children: ReactNode;
}

export function DropZone({ isDisabled, receive, children }: DropZoneProps): ReactElement {
  const [isOver, setOver] = useState(false);
  return (
    <Zone
      $isOver={isOver}
      onDragOver={(event) => {
        // Even when disabled, or the browser would leave the console to open the file.
        event.preventDefault();
        setOver(!isDisabled);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        if (isDisabled) return;
        void readDrop(event.dataTransfer).then((files) => files.length > 0 && receive(files));
      }}
    >
      {children}
    </Zone>
  );
}
