import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { detectRequest, detectResponse, errorResponse, extractResponse, modelResponse } from "./schemas.ts";

function json(description: string, schema: z.ZodType): object {
  return { description, content: { "application/json": { schema: z.toJSONSchema(schema) } } };
}

export function openApi(needsToken: boolean): object {
  const refusals = {
    ...(needsToken && { 401: json("The token is missing or wrong", errorResponse) }),
    403: json("The Host or Origin is not this server's", errorResponse),
  };
  const workRefusals = {
    ...refusals,
    400: json("The request is malformed", errorResponse),
    413: json(`The body is over ${LIMITS.bodyBytes / 2 ** 20} MB, or holds too much`, errorResponse),
    422: json("The file cannot be read, or the model cannot do what is asked", errorResponse),
    429: {
      ...json("Too much work is waiting", errorResponse),
      headers: { "Retry-After": { schema: { type: "integer" } } },
    },
  };
  return {
    openapi: "3.1.0",
    info: { title: "Kampff", version: "1", description: "Tells human from machine-written English." },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    security: needsToken ? [{ token: [] }] : [],
    paths: {
      "/api/detect": {
        post: {
          summary: "Score texts",
          requestBody: { required: true, ...json("The texts", detectRequest) },
          responses: {
            200: json("One result a text, in order", detectResponse),
            415: json("The body is not JSON", errorResponse),
            ...workRefusals,
          },
        },
      },
      "/api/extract": {
        post: {
          summary: "Read the texts in a file",
          parameters: [
            {
              name: "name",
              in: "query",
              required: true,
              description: "Its ending gives the type",
              schema: { type: "string" },
            },
          ],
          requestBody: { required: true, content: { "application/octet-stream": {} } },
          responses: { 200: json("The texts", extractResponse), ...workRefusals },
        },
      },
      "/api/model": {
        get: { summary: "Describe the model", responses: { 200: json("The model", modelResponse), ...refusals } },
      },
      "/health": {
        get: {
          summary: "Check that the server is up",
          security: [],
          responses: { 200: json("It is", z.object({ status: z.literal("ok") })) },
        },
      },
    },
  };
}
