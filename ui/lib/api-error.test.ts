import { expect, test } from "bun:test";
import { ApiError, errorMessage } from "./api-error";

test.each([
  ["Unauthorized: the address or the password is wrong.", "The address or the password is wrong."],
  ["Unauthorized", "Your session has ended. Sign in again."],
])("a person reads a 401 that says %p as %p", (message, shown) => {
  expect(errorMessage(new ApiError(401, { message }))).toBe(shown);
});
