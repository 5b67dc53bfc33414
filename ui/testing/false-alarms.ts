import { composeMessage, type Draft } from "../../src/adapters/sample/compose-message";

/** Honest mail from senders whose servers or habits make it look like fraud. Model-written, model-labelled. */
const DRAFTS: Draft[] = [
  {
    from: "Riverside Library <desk@riverside-library.example>",
    subject: "Your library account expires soon",
    authentication: "fail",
    text: "Dear reader, your library account expires this month. Please confirm your details at the desk or at https://riverside-library.example/account to keep borrowing.",
  },
  {
    from: "Elm Street Dental <billing@elmstreet-dental.example>",
    subject: "Invoice overdue",
    authentication: "fail",
    text: "Dear customer, the invoice for your check-up is overdue. Please pay at https://pay.practice-billing.example/7731 as soon as possible.",
  },
  {
    from: "Oakfield School <raffle@oakfield-school.example>",
    subject: "You have won a prize in the summer raffle",
    text: "Congratulations! Your ticket has won a hamper. Claim your prize at the school office by Friday.",
  },
  {
    from: "Allotment Society <treasurer@allotments.example>",
    subject: "Our bank details have changed",
    authentication: "fail",
    text: "Hello all, the society has a new bank account. Please use the new bank details on the notice board for this year's rent.",
  },
  {
    from: "Hill Walkers <club@hillwalkers.example>",
    subject: "Reset your password for the club's new site",
    authentication: "fail",
    text: "We have moved the members' pages. Please sign in and choose a new password at https://members.clubhosting.example/hillwalkers",
  },
  {
    from: "Corner Bakery <orders@corner-bakery.example>",
    subject: "Payment failed for your cake order",
    authentication: "fail",
    text: "Hello, the card payment for Saturday's cake was declined. Please update your payment details at https://corner-bakery.example/orders/88",
  },
];

export const FALSE_ALARMS = DRAFTS.map((draft) => ({ subject: draft.subject, bytes: composeMessage(draft) }));
