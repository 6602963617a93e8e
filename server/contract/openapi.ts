import * as z from 'zod/mini';
import { ERROR_STATUS, errorBodySchema, type ErrorCode } from './errors.ts';
import type { Operation } from './operation.ts';

function jsonSchema(schema: z.core.$ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    // Later releases add fields, so no answer may promise that there are no others.
    override: ({ jsonSchema: node }) => {
      if (node.additionalProperties === false) delete node.additionalProperties;
    },
  });
  return rest;
}

function parameters({ path, query, headers }: Operation) {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: name === 'id' ? 'integer' : 'string' },
  }));
  const named = (place: string, object?: z.ZodMiniObject) =>
    Object.entries<z.core.$ZodType>(object?.shape ?? {}).map(([name, schema]) => ({
      name,
      in: place,
      required: !z.safeParse(schema, undefined).success,
      schema: jsonSchema(schema, 'input'),
    }));
  return [...inPath, ...named('query', query), ...named('header', headers)];
}

function errorCodes({ access, query, json, multipart, errors = [] }: Operation): Set<ErrorCode> {
  const codes = new Set<ErrorCode>([...errors, 'internal', 'unavailable']);
  if (access !== 'anyone') codes.add('unauthorized');
  if (access === 'owner') codes.add('forbidden');
  if (query) codes.add('invalid');
  if (json ?? multipart) codes.add('invalid').add('incomplete-upload').add('too-large');
  return codes;
}

function responses(operation: Operation) {
  const byStatus: Record<string, { description: string; content?: object }> = {};
  for (const [status, { description, schema, mediaType }] of Object.entries(operation.responses)) {
    const json = schema && { 'application/json': { schema: jsonSchema(schema, 'output') } };
    byStatus[status] = { description, content: mediaType ? { [mediaType]: {} } : json };
  }
  const codes = [...errorCodes(operation)];
  for (const status of codes.map((code) => ERROR_STATUS[code])) {
    byStatus[status] ??= {
      description: codes.filter((code) => ERROR_STATUS[code] === status).join(', '),
      content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
    };
  }
  return byStatus;
}

function describe(operation: Operation) {
  const { summary, access, json, multipart } = operation;
  const body = json ?? multipart;
  const mediaType = json ? 'application/json' : 'multipart/form-data';
  return {
    summary,
    security: access === 'anyone' ? [] : [{ apiToken: [] }],
    parameters: parameters(operation),
    requestBody: body && {
      required: true,
      content: { [mediaType]: { schema: jsonSchema(body, 'input') } },
    },
    responses: responses(operation),
  };
}

export function openApiDocument(version: string, operations: Operation[]) {
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of operations) {
    const path = operation.path.replace(/:(\w+)/g, '{$1}');
    (paths[path] ??= {})[operation.method] = describe(operation);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Hirebell', version, license: { name: 'MIT', identifier: 'MIT' } },
    paths,
    components: {
      schemas: { Error: jsonSchema(errorBodySchema, 'output') },
      securitySchemes: {
        apiToken: {
          type: 'http',
          scheme: 'bearer',
          description: 'The API_TOKEN setting. A staff session works in its place.',
        },
      },
    },
  };
}
