import { distance } from './distance.ts';
import { graphemes } from './graphemes.ts';
import { limited } from './limited.ts';
import type { Operation } from './operation.ts';
import { preprocess } from './preprocess.ts';
import { suggest } from './suggest.ts';
import { within } from './within.ts';

export const operations: Operation[] = [distance, limited, within, graphemes, preprocess, suggest];
