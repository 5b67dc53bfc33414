/** What another app shared, by the names in the manifest's `share_target`. Apps repeat one field in another. */
export function sharedText(search: string): string {
  const query = new URLSearchParams(search);
  const parts = [...new Set(["title", "text", "url"].map((name) => query.get(name)?.trim() ?? ""))];
  return parts.filter((part) => part && !parts.some((other) => other !== part && other.includes(part))).join("\n");
}
