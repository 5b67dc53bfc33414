import type { ReactNode } from "react";
import type { DataFlows } from "../../../src/contracts/about";
import { BREACH_SERVICES } from "../../../src/contracts/breach-services";
import { Section } from "./document";

/** A text that is false or null stands for something that is off. */
type Flow = [name: string, text: string | false | null];

function Flows({ flows }: { flows: Flow[] }): ReactNode {
  const off = flows.filter(([, text]) => !text).map(([name]) => name);
  return (
    <>
      <ul>
        {flows.map(
          ([name, text]) =>
            text && (
              <li key={name}>
                <strong>{name}.</strong> {text}
              </li>
            ),
        )}
      </ul>
      {off.length > 0 && <p>Switched off on this server: {off.join(" · ")}.</p>}
    </>
  );
}

export function WhatLeaves({ flows }: { flows: DataFlows }): ReactNode {
  const { model, breachService } = flows;
  return (
    <Section title="What leaves this server">
      <Flows
        flows={[
          [
            "Your mail server",
            "It gets your login, and the warnings, digests and answers that are switched on for a mailbox. These notes are placed straight into that mailbox, and name a message's sender and subject.",
          ],
          [
            "Alert channels",
            "Only those that you add. An alert names the mailbox and a threat's level, and its sender and subject unless you turn that off. A channel can also get your daily digest and your monthly report.",
          ],
          [
            "Detect Settings",
            "When you press it, your mail domain is looked up in DNS and in lists of mail providers.",
          ],
          [
            "OAuth",
            flows.oauth &&
              "If you connect a mailbox through its provider's sign-in, that provider is asked to grant and renew the access.",
          ],
          [
            "Outgoing mail",
            flows.smtp &&
              "Invitations, reset and sign-in codes, security notices and alerts by email pass through the operator's mail server.",
          ],
          [
            "Abuse reports",
            flows.abuseReports &&
              "A message that you report is sent, whole, to an address that the operator has chosen.",
          ],
          [
            "Text messages",
            flows.sms && "If you take sign-in codes by text, an SMS gateway gets your number and the code.",
          ],
          ["Single sign-on", flows.singleSignOn && "If you use it, its provider learns when you sign in."],
          [
            "Language model",
            model &&
              `It gets what you ask ARIA, and ${model.seesMail ? "the figures, senders, subjects and evidence that ARIA looks up in your mail" : "nothing from your mail"}.`,
          ],
          [
            "Breach monitoring",
            breachService && `Each connected address is sent to ${BREACH_SERVICES[breachService].name} once a day.`,
          ],
          ["Virus scanning", flows.virusScan && "Messages are passed, whole, to the operator's ClamAV."],
          ["DNS checks", flows.dnsChecks && "The resolver learns the domains of those who write to you."],
          ["Threat feeds", flows.feeds && "They are only downloaded, and learn nothing of your mail."],
          [
            "Checks before delivery",
            flows.spamd &&
              "The operator's mail server hands over incoming mail, and gets back a verdict with its reasons. Your history and rules go into that verdict, and it can teach your mailbox's filter.",
          ],
          [
            "Release links",
            flows.releaseLinks &&
              "Whoever has a digest's link sees that message's sender name and subject without signing in, and can release it or, if it is dangerous, ask you to.",
          ],
        ]}
      />
      <p>
        No link or image in a message is ever fetched. This page, like every other here, loads nothing from another
        host.
      </p>
    </Section>
  );
}

export function WhoSees({ flows }: { flows: DataFlows }): ReactNode {
  return (
    <Section title="What admins and other users see">
      <p>No screen shows your mail, threats or monthly report to another user, admins included. They do see this:</p>
      <Flows
        flows={[
          ["Your account", "Admins see its address, name and role, and whether it has two-factor or is locked."],
          [
            "Your mailboxes",
            "Admins see each one's address, provider and owner's name, whether it is protected, and when it was last checked.",
          ],
          ["The activity log", "Admins see your sign-ins, failed attempts and security changes, with IP addresses."],
          [
            "The help address",
            flows.helpAddress &&
              "The admin who looks after it sees each message that is forwarded to it, who asked, and the answer.",
          ],
          [
            "Metrics",
            flows.metrics &&
              "The operator's monitoring gets each mailbox's health, and its numbers of messages and threats, without its address.",
          ],
          ["Scheduled backups", flows.backups && "The operator keeps copies of everything that is stored."],
          [
            "The leaderboard",
            flows.leaderboard &&
              "Only if you join it, every user sees the name that you choose, your level and your points.",
          ],
        ]}
      />
      <p>
        Whoever controls this machine can read its database and its key, and through them your mailboxes, so use only a
        server whose operator you trust. If someone else has connected your mailbox under their own account, they see
        its senders, subjects and verdicts, and can preview any message.
      </p>
    </Section>
  );
}
