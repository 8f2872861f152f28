import { z } from 'zod';
import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { contractSchema } from '../../contract/schema.ts';
import { fileSchema, forms } from '../fixtures/schema.ts';

/** JSON Schemas for editors, by file name. */
export function editorSchemas({ unicode }: Contract, notice: string): Record<string, string> {
  const fixture = z.union(forms.map(({ schema }) => schema));
  return {
    'contract.schema.json': jsonSchema(contractSchema(unicode), notice),
    // A file with nothing in it is `null` to an editor.
    'fixtures.schema.json': jsonSchema(fileSchema(fixture).nullable(), notice),
  };
}

function jsonSchema(schema: z.ZodType, notice: string): string {
  const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  return `${JSON.stringify({ $comment: notice, ...json }, undefined, 2)}\n`;
}
