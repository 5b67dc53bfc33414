import type { ReactNode } from "react";
import { WhatLeaves, WhoSees } from "../features/legal/data-flows";
import { Document, Operator, period, Section } from "../features/legal/document";

export function PrivacyPage(): ReactNode {
  return (
    <Document
      title="Privacy"
      summary="Your mail is analysed on this server. There is no telemetry, advertising or tracking."
    >
      {({ operator, retention, dataFlows }) => (
        <>
          <Section title="Who holds your data">
            <Operator operator={operator} />
          </Section>
          <WhoSees flows={dataFlows} />
          <Section title="What is stored">
            <ul>
              <li>
                <strong>Your account:</strong> its address, an Argon2id hash of its password, its sessions and its
                settings.
              </li>
              <li>
                <strong>Mailbox passwords, OAuth tokens and two-factor secrets</strong>, encrypted with AES-256-GCM
                under a key kept outside the database.
              </li>
              <li>
                <strong>For each message, clean ones too:</strong> sender, subject, date, folder, verdict, evidence,
                attachment names, link domains, and hashes of its links, attachments and wording. Evidence may quote a
                few words.
              </li>
              <li>
                <strong>Who you correspond with</strong>, learnt from the headers of your mail, and your own rules and
                decisions.
              </li>
              <li>
                <strong>Notes and questions:</strong> a hash of each note that is placed in a mailbox, its text until it
                is placed, and who asked about which message.
              </li>
              <li>
                <strong>Logs</strong> of scans, actions and security events, the last with IP addresses.
              </li>
            </ul>
            <p>
              <strong>Message bodies and attachments are never stored.</strong> A preview is fetched from your mailbox
              when you ask for it.
            </p>
          </Section>
          <WhatLeaves flows={dataFlows} />
          <Section title="How long it is kept">
            <ul>
              <li>
                Threat reports: <strong>{period(retention.threatDays)}</strong>. Quarantined threats and your own
                decisions are spared, so that nothing is stranded.
              </li>
              <li>
                Scan history, questions, the action log and the activity log:{" "}
                <strong>{period(retention.logDays)}</strong>.
              </li>
              <li>
                The record of a message: while it is in your mailbox. Once it has left, until it is{" "}
                {period(retention.logDays)} old.
              </li>
              <li>Everything else about a mailbox: until you remove it. Your account: until it is deleted.</li>
            </ul>
            <p>A daily job enforces these periods. Backups that the operator has made are outside its reach.</p>
          </Section>
          <Section title="In your browser">
            <p>Cookies are used only to sign you in. Your theme and your finished tours are kept in local storage.</p>
          </Section>
          <Section title="Your choices">
            <p>
              You can pause or remove a mailbox on the Accounts page at any time. Settings has Export My Data and Delete
              My Account. For any other request about your data, ask the operator.
            </p>
          </Section>
        </>
      )}
    </Document>
  );
}
