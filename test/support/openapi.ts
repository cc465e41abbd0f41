import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Ajv2020, Format, ValidateFunction } from 'ajv/dist/2020.js';
import type { ApiRequest, Validator } from '../../src/playground/index.js';

// Each callback type has its own schema: the union's errors would be those of every branch at once.
const CALLBACK_SCHEMAS: Record<number, string> = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
  9: 'ModalInteractionCallbackRequest',
};

interface Spec {
  paths: Record<string, Record<string, { requestBody?: { content: Record<string, { schema: object }> } }>>;
  components: { schemas: Record<string, object> };
}

/** Every test file pays for this anew, so Ajv is loaded late and is given only the schemas that requests reach. */
class Schemas {
  private readonly spec: Spec;
  private readonly ajv: Ajv2020;
  private readonly added = new Set<string>();

  constructor(file: string) {
    const require = createRequire(import.meta.url);
    const Ajv: typeof Ajv2020 = require('ajv/dist/2020.js');
    this.spec = JSON.parse(readFileSync(file, 'utf8'));
    this.ajv = new Ajv({
      strict: false,
      meta: false,
      validateSchema: false,
      inlineRefs: false,
      code: { optimize: false },
    });
    for (const [name, format] of Object.entries<Format>(require('ajv-formats/dist/formats.js').fullFormats))
      this.ajv.addFormat(name, format);
    this.ajv.addFormat('snowflake', /^(0|[1-9]\d*)$/).addFormat('nonce', true);
  }

  for({ method, route, body }: ApiRequest): ValidateFunction | undefined {
    const { paths, components } = this.spec;
    const callback = route.endsWith('/callback') && CALLBACK_SCHEMAS[(body as { type: number } | null)?.type ?? 0];
    const name = callback || `${method}${route}`.replace(/\W/g, '');
    const schema = callback
      ? components.schemas[callback]
      : paths[route]?.[method.toLowerCase()]?.requestBody?.content['application/json']?.schema;
    this.add(name, schema);
    // Ajv compiles a schema when it is first asked for, and keeps it.
    return schema && this.ajv.getSchema(name);
  }

  private add(name: string, schema: object | undefined): void {
    if (!schema || this.added.has(name)) return;
    this.added.add(name);
    const linked = JSON.stringify(schema).replace(/#\/components\/schemas\/(\w+)/g, (_, other: string) => {
      this.add(other, this.spec.components.schemas[other]);
      return other;
    });
    this.ajv.addSchema(JSON.parse(linked), name);
  }
}

let schemas: Schemas | undefined;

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
    schemas ??= new Schemas(file);
    const validate = schemas.for(request);
    if (!validate) return [`OpenAPI: ${request.method} ${request.route} takes no body`];
    if (validate(request.route.endsWith('/commands') ? withNumericPermissions(request.body) : request.body)) return [];
    const deepestFirst = (validate.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
    return [...new Set(deepestFirst.map((it) => `OpenAPI: ${it.instancePath} ${it.message}`))].slice(0, 5);
  };
}
