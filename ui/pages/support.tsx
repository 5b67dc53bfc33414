import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "../components/button";
import { Disclosure } from "../components/disclosure";
import { Fact, Facts } from "../components/facts";
import { Document, Operator, Section } from "../features/legal/document";

const QUESTIONS = [
  {
    question: "Why is my password refused?",
    answer:
      "Gmail, iCloud, Yahoo, AOL and Fastmail want an app password, which you create in their security settings. Microsoft accepts only OAuth. Some providers also need IMAP switched on.",
  },
  {
    question: "What does “Untrusted certificate” mean?",
    answer:
      "No authority vouches for your mail server's certificate, which is usual for a home server or Proton Mail Bridge. Compare the fingerprint shown with your server's, and pin it if they match.",
  },
  {
    question: "How long does a scan take?",
    answer:
      "That depends mostly on how fast your provider hands over mail. A large mailbox can take half an hour or more. You can close the page: the scan goes on, and resumes after a restart.",
  },
  {
    question: "An honest message was flagged.",
    answer:
      "Choose Mark as Safe. It comes back from the quarantine, is never flagged again, and similar mail gets the benefit of the doubt.",
  },
  {
    question: "A threat was missed.",
    answer:
      "Move it to Junk in your mail client, or save it as an .eml or .msg file and drop it on “Is this real?”, at the top of every screen, to report it.",
  },
  {
    question: "Where did a quarantined or deleted message go?",
    answer:
      "To the quarantine or Trash folder of your own mailbox, where any mail client can reach it. Undo, or Restore on the Threats page, puts it back.",
  },
  {
    question: "I clicked a link in a phishing message.",
    answer:
      "If you typed a password, change it now on the real site, and wherever else you use it. If you gave card details, call your bank. If you opened a file, disconnect the device and scan it for malware.",
  },
  {
    question: "I am locked out.",
    answer:
      "A recovery code stands in for a lost authenticator. Otherwise the operator can reset your password or your second factor.",
  },
  {
    question: "How do I put Inboxmoat on my phone?",
    answer: "Open it in your phone's browser and choose Add to Home Screen, or Install, from the browser's menu.",
  },
];

export function SupportPage(): ReactNode {
  return (
    <Document title="Support" summary="Answers to common questions, and who to ask about the rest.">
      {({ operator }) => (
        <>
          <Section title="Getting help">
            <Operator operator={operator} />
            {(operator.supportHours || operator.responseTime) && (
              <Facts className="grid-cols-1 rounded-control bg-raised p-3 text-ink sm:grid-cols-2">
                {operator.supportHours && <Fact label="Support Hours">{operator.supportHours}</Fact>}
                {operator.responseTime && <Fact label="Response Time">{operator.responseTime}</Fact>}
              </Facts>
            )}
            <div className="flex flex-wrap items-center gap-3 text-sm">
              {operator.chatUrl ? (
                <ButtonLink
                  native
                  href={operator.chatUrl}
                  target="_blank"
                  rel="noreferrer"
                  variant="primary"
                  icon={MessagesSquare}
                >
                  Live Chat
                </ButtonLink>
              ) : (
                <>
                  <Button disabled icon={MessagesSquare}>
                    Live Chat
                  </Button>
                  <span>
                    Available once an admin sets <code>operator.chat_url</code>.
                  </span>
                </>
              )}
            </div>
            <p>
              Once you are signed in, ARIA answers questions at the bottom right, and the help button at the top starts
              guided tours.
            </p>
          </Section>
          <Section title="Common questions">
            {QUESTIONS.map(({ question, answer }) => (
              <Disclosure key={question} title={<span className="text-ink">{question}</span>}>
                {answer}
              </Disclosure>
            ))}
          </Section>
          <Section title="For the operator">
            <p>
              <code>inboxmoat doctor</code> checks the configuration, the data folder and each connection, and names
              what is wrong.
            </p>
          </Section>
        </>
      )}
    </Document>
  );
}
