import { readFileSync } from 'node:fs';
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import type { ApiRequest, Validator } from '../../src/playground/index.js';

// Each callback type has its own schema: the union's errors would be those of every branch at once.
const CALLBACK_SCHEMAS: Record<number, string> = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
};

// Vitest may load this module afresh for each test file, so the compiled schemas hang on the process.
const cache = process as { discordOpenApi?: Ajv2020 };

function load(file: string): Ajv2020 {
  const ajv = new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } });
  formats.default(ajv);
  ajv.addFormat('snowflake', /^(0|[1-9]\d*)$/).addFormat('nonce', true);
  return ajv.addSchema(JSON.parse(readFileSync(file, 'utf8')), 'discord');
}

function pointerOf({ method, route, body }: ApiRequest): string {
  const callback = route.endsWith('/callback') && CALLBACK_SCHEMAS[(body as { type: number } | null)?.type ?? 0];
  if (callback) return `components/schemas/${callback}`;
  const path = encodeURIComponent(route.replaceAll('/', '~1'));
  return `paths/${path}/${method.toLowerCase()}/requestBody/content/application~1json/schema`;
}

/** The file wants a number where the documentation, and Discord, take a string. */
function withNumericPermissions(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body), (key, value) =>
    key === 'default_member_permissions' && typeof value === 'string' ? Number(value) : value,
  );
}

/** Checks request bodies against Discord's OpenAPI file, when DISCORD_OPENAPI names it. */
export function openApiValidator(): Validator | undefined {
  const file = process.env.DISCORD_OPENAPI;
  if (!file) return undefined;
  return (request) => {
    if (request.body === undefined) return [];
    cache.discordOpenApi ??= load(file);
    // Ajv compiles a schema when it is first asked for, and keeps it.
    const validate: ValidateFunction | undefined = cache.discordOpenApi.getSchema(`discord#/${pointerOf(request)}`);
    if (!validate) return [`OpenAPI: ${request.method} ${request.route} takes no body`];
    if (validate(request.route.endsWith('/commands') ? withNumericPermissions(request.body) : request.body)) return [];
    const deepestFirst = (validate.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
    return [...new Set(deepestFirst.map((it) => `OpenAPI: ${it.instancePath} ${it.message}`))].slice(0, 5);
  };
}
