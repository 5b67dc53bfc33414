import { composeMessage, type Draft } from "../adapters/sample/compose-message";

/** An everyday message. Each number gives other bytes. */
export const honestMail = (number: number, changes: Partial<Draft> = {}): Uint8Array =>
  composeMessage({
    from: "Maria Keller <maria@kellerbau.example>",
    subject: `Notes from meeting ${number}`,
    text: `Hi Alex,\n\nhere are my notes from meeting ${number}. The kitchen tiles arrive on Tuesday.\n\nBest,\nMaria`,
    authentication: "pass",
    ...changes,
  });

/** A forged bank notice whose link hides its target. Each number gives other bytes. */
export const phishingMail = (number: number, changes: Partial<Draft> = {}): Uint8Array =>
  composeMessage({
    from: "PayPal <service@paypa1-secure.test>",
    subject: `Your account has been limited (case ${number})`,
    html: `<p>We noticed unusual activity. Verify your account and password within 24 hours or it will be suspended.</p>
      <p><a href="https://login.paypa1-secure.test/verify?case=${number}">https://www.paypal.com/signin</a></p>`,
    authentication: "fail",
    ...changes,
  });

/** A calm phish that the engine misses. Each copy has its own sender, greeting and link, on the same site. */
export const missedPhish = (name: string, changes: Partial<Draft> = {}): Uint8Array =>
  composeMessage({
    from: `Jordan Reyes <jordan@reyes-${name.toLowerCase()}.example>`,
    subject: `Seating plan for the spring dinner, ${name}`,
    text: `Hi ${name},\n\nI put together the seating plan for the spring dinner and moved a few people around after we
      talked last week. Could you have a look and tell me whether your table works for you? I would like to give the
      caterer the numbers on Thursday.\n\nhttps://tableplanner.example/plan/${name.toLowerCase()}\n\nThanks,\nJordan`,
    authentication: "pass",
    ...changes,
  });

/** An advance-fee fraud, which is a threat but not a critical one. Each number has a sender of its own. */
export const prizeMail = (number: number): Uint8Array =>
  composeMessage({
    from: `Claims Office <agent@claims-${number}.test>`,
    subject: `You have won the lottery (ticket ${number})`,
    text: `Dear winner, your email address has won $2,500,000.00 in our lottery. To claim your prize, send your full name,
      bank account details and the processing fee by Western Union at once. Keep this confidential.`,
    authentication: "fail",
  });

/** Unwanted advertising, which is a low threat. Each number has a sender of its own. */
export const spamMail = (number: number): Uint8Array =>
  composeMessage({
    from: `Lucky Spins!!! <promo@luckyspins${number}.top>`,
    subject: `${200 + number} free spins at our online casino`,
    text: `Play slots at the best online casino, with a welcome bonus and free spins. Bet now: https://luckyspins${number}.top/go`,
  });
