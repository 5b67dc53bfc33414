/** Without it, Excel reads the file in the computer's legacy charset. */
const BYTE_ORDER_MARK = "\uFEFF";

/** A leading apostrophe keeps a spreadsheet from running the text as a formula. */
function field(value: string | number): string {
  if (typeof value === "number") return String(value);
  const inert = /^[=+\-@\s]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export const csvOf = (rows: (string | number)[][]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join(",")}\r\n`).join("");

export const csvHeaders = (fileName: string): Record<string, string> => ({
  "content-type": "text/csv; charset=utf-8",
  "content-disposition": `attachment; filename="${fileName}"`,
});
