import { type AnyElysia, Elysia } from "elysia";
import { z } from "zod";
import { VERSION } from "../platform/version";

const jsonSchemaOf = (schema: z.ZodType): unknown => z.toJSONSchema(schema, { unrepresentable: "any", io: "input" });

async function describeApi(api: AnyElysia): Promise<object> {
  const { toOpenAPISchema } = await import("@elysiajs/openapi");
  const { paths } = toOpenAPISchema(api, { staticFile: false }, undefined, { zod: jsonSchemaOf }, "3.1.0");
  return {
    openapi: "3.1.0",
    info: { title: "Inboxmoat", version: VERSION, description: "Every error is JSON with a `message`." },
    // Relative to this document, so that it holds under any host name and sub-path.
    servers: [{ url: ".." }],
    security: [{ token: [] }, { session: [] }],
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer" },
        session: { type: "apiKey", in: "cookie", name: "inboxmoat_session" },
      },
    },
    paths,
  };
}

export function openApiRoutes(api: AnyElysia) {
  let document: Promise<object> | undefined;
  return new Elysia({ tags: ["Server"] }).get(
    "/openapi.json",
    () => {
      document ??= describeApi(api);
      return document;
    },
    { detail: { summary: "This description of the API" } },
  );
}
