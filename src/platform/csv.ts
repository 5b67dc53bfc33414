/** Without it, Excel reads the file in the computer's legacy charset. */
const BYTE_ORDER_MARK = "\uFEFF";

/**
 * Where a formula could begin. A spreadsheet that splits at semicolons, as in much of Europe, ignores the quotes of a
 * file with commas, so a cell can also start inside a field. East Asian ones take the full-width signs too.
 */
const FORMULA_START = /^(?=\s)|(?<=^|[;\t\r\n])(?=[ "\0]*[=+\-@＝＋－＠])/g;

/** An apostrophe keeps a spreadsheet from running the text as a formula. */
function field(value: string | number): string {
  if (typeof value === "number") return String(value);
  const inert = value.replace(FORMULA_START, "'");
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export const csvOf = (rows: (string | number)[][]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join(",")}\r\n`).join("");

export const csvHeaders = (fileName: string): Record<string, string> => ({
  "content-type": "text/csv; charset=utf-8",
  "content-disposition": `attachment; filename="${fileName}"`,
});
