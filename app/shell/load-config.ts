import { publicConfigSchema } from '../../server/contract/config.ts';
import { getConfig } from '../../server/contract/service-operations.ts';
import { request, type Input } from '../api/request.ts';

// Import this file lazily: it brings the schema library, which the home page's script leaves out.

export const requestConfig = (input: Input<typeof getConfig>) => request(getConfig, input);

export const parseConfig = (json: string) => publicConfigSchema.parse(JSON.parse(json));
