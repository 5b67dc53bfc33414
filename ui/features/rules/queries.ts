import { api } from "../../lib/api";

/** Where a rule is added, previewed and imported. */
export const rulesApi = (isServerWide: boolean) => (isServerWide ? api.admin.rules : api.rules);
