import { Elysia } from "elysia";
import { z } from "zod";
import { Done, IdParams } from "../../contracts/common";
import { ImportedRules, Rule, RuleDraft, RuleImport, RulePreview } from "../../contracts/rules";
import type { Session } from "../auth/session";
import type { RuleService } from "./service";

export const ruleRoutes = (session: Session, rules: RuleService) =>
  new Elysia({ tags: ["Rules"] })
    .use(session)
    .get("/rules", ({ user }) => rules.list(user), {
      signedIn: true,
      response: z.array(Rule),
      detail: { summary: "The allow and block rules that apply to your mail" },
    })
    .post("/rules", ({ user, body }) => rules.add(user.id, body), {
      signedIn: true,
      body: RuleDraft,
      response: Rule,
      detail: { summary: "Adds an allow or block rule, and applies it to your stored mail" },
    })
    .post("/rules/preview", ({ user, body }) => rules.preview(user, body, user.id), {
      signedIn: true,
      body: RuleDraft,
      response: RulePreview,
      detail: { summary: "Which of your stored messages a rule would match" },
    })
    .post("/rules/import", ({ user, body }) => rules.import(user.id, body), {
      signedIn: true,
      body: RuleImport,
      response: ImportedRules,
      detail: { summary: "Add a rule of your own for each address or domain of a list" },
    })
    .delete(
      "/rules/:id",
      async ({ user, params }) => {
        await rules.remove(user, params.id);
        return { message: "The mail that it matched is judged without it." };
      },
      { signedIn: true, params: IdParams, response: Done, detail: { summary: "Deletes a rule" } },
    )
    .post("/admin/rules", ({ body }) => rules.add(null, body), {
      admin: true,
      body: RuleDraft,
      response: Rule,
      detail: { summary: "Add a rule for every user's mail" },
    })
    .post("/admin/rules/preview", ({ user, body }) => rules.preview(user, body, null), {
      admin: true,
      body: RuleDraft,
      response: RulePreview,
      detail: { summary: "Try a server-wide rule on your own mail" },
    })
    .post("/admin/rules/import", ({ body }) => rules.import(null, body), {
      admin: true,
      body: RuleImport,
      response: ImportedRules,
      detail: { summary: "Add a server-wide rule for each address or domain of a list" },
    });
