import { expect, test } from "bun:test";
import { ApiError, errorMessage } from "./api-error";

test.each([
  ["Unauthorized: the address or the password is wrong.", "The address or the password is wrong."],
  ["Unauthorized", "Your session has ended. Sign in again."],
])("a person reads a 401 that says %p as %p", (message, shown) => {
  expect(errorMessage(new ApiError(401, { message }))).toBe(shown);
});

test("a refusal reads as sentences, away from its fields and at them", () => {
  const faults = [
    { field: "imapPort", message: "must be at most 65535" },
    { field: "authservIds.2", message: "must not be empty" },
    { field: null, message: "Give either threatIds or filter." },
  ];
  expect(new ApiError(400, { faults })).toMatchObject({
    reason: "The IMAP port must be at most 65535. The authserv ids must not be empty. Give either threatIds or filter.",
    faults: { imapPort: "This must be at most 65535.", authservIds: "This must not be empty." },
  });
  expect(new ApiError(409, { field: "name", message: "It is taken." }).faults).toEqual({ name: "It is taken." });
  expect(new ApiError(502, "<html>", "Bad Gateway")).toMatchObject({ reason: "Bad Gateway", faults: {} });
});
