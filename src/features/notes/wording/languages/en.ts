/** ICU messages for a mailbox's owner, who may be eighty: short sentences, and no jargon. */
export const en = {
  greeting: "Hello,",
  "greeting.named": "Hello {name},",
  signature: "Inboxmoat, which watches over your email\n(Replies to this note are not read.)",
  "unknown.sender": "an unknown sender",
  "unknown.subject": "no subject",
  "pretence.company": "It pretends to come from a company that you know.",
  "pretence.person": "It pretends to come from someone you know.",
  "pretence.account": "It pretends that something is wrong with one of your accounts.",
  "pretence.parcel": "It pretends that a parcel is waiting for you.",
  "pretence.authority": "It pretends to be an official notice.",
  "pretence.money": "It pretends that money or a prize is waiting for you.",
  "pretence.bill": "It pretends to be a bill, so that you will phone.",
  "pretence.bankDetails": "It pretends that money must go to a new bank account.",
  "pretence.blackmail": "It pretends to know secrets about you, to frighten you.",
  "pretence.note": "It pretends to be a note from Inboxmoat.",
  "pretence.file": "What it brings looks ordinary, but could harm your computer.",
  "pretence.spam": "It looks like advertising that you did not ask for.",
  "pretence.other": "The sender may not be who they claim to be.",
  "advice.links": "Do not click anything in it, and do not give a password or card number.",
  "advice.money": "Do not answer it, and do not send any money.",
  "advice.phone": "Do not call the number in it, and do not pay.",
  "advice.files": "Do not open its files or links, and do not follow its instructions.",
  "advice.ignore": "Do not answer it, and do not buy anything from it.",
  "warning.subject": "Warning about “{subject}”",
  "warning.text": "Be careful with the email “{subject}”, said to be from {sender}.\n{pretence}\n{advice}",
  "digest.subject": "{count, plural, one {One email was} other {# emails were}} set aside for you",
  "digest.opening":
    "{count, plural, one {One email looked unsafe or unwanted, so it was} other {# emails looked unsafe or unwanted, so they were}} set aside.\nYou do not need to do anything.",
  "digest.byFolder": "To get an email back, move it from the folder “{folder}” to your inbox.",
  "digest.byLink": "To get an email back, open the link under it within {days, number} days.",
  "digest.entry": "“{subject}”, said to be from {sender}",
  "digest.dangerous": "This one looks dangerous: first ask the person who looks after your email.",
  "digest.more": "{count, plural, one {One more is} other {# more are}} in the folder “{folder}”.",
  "release.offer.title": "Do you want this email back?",
  "release.offer.text": "If you were not expecting it, just close this page.",
  "release.button": "Put it back in my mailbox",
  "release.button.ask": "Ask for this email",
  "release.released.title": "The email is back",
  "release.released.text": "You will find it in your mailbox. You can close this page.",
  "release.requested.title": "You have asked for this email",
  "release.requested.text":
    "The person who looks after your email will check it first. If they agree, it comes back to your mailbox.",
  "release.refused.title": "This email stays set aside",
  "release.refused.text":
    "The person who looks after your email has checked “{subject}”. It is better not to open it. Ask them if you want to know more.",
  "release.spent.title": "This link no longer works",
  "release.spent.text":
    "It was already used, or is too old or incomplete. If you still miss the email, ask the person who looks after your email.",
  "release.failed.title": "That did not work just now",
  "release.failed.text": "Nothing is lost. Please try the link again later.",
  "answer.subject": "Your question about “{subject}”",
  "answer.subject.threat": "Your question: be careful with “{subject}”",
  "answer.dangerous": "The email “{subject}”, said to be from {sender}, is very likely a fraud.",
  "answer.suspicious": "The email “{subject}”, said to be from {sender}, may be a fraud.",
  "answer.unwanted": "The email “{subject}”, said to be from {sender}, is probably junk.",
  "answer.nothingFound":
    "Nothing suspicious was found in the email “{subject}”, said to be from {sender}.\nThat is no guarantee.",
  "answer.caution": "Before you pay or give a password, phone the sender on a number that you already know.",
  "answer.unread":
    "The email “{subject}”, said to be from {sender}, could not be read in full.\nSo it is not known whether it is real.",
  "answer.ownNote":
    "The note that you asked about really is from Inboxmoat.\nIf it warns you about an email, that warning still holds.",
  "answer.nothingForwarded":
    "There was no forwarded email in your message.\nOpen the email that you are unsure about, press Forward, and send it to the same address.",
  "answer.attachedCopy": "Only a copy could be checked, so it is not known who really sent it.",
  "answer.inlineCopy":
    "Only a copy of its text could be checked. It is not known who really sent it, and files or links may be missing.",
  "answer.place":
    "{place, select, inbox {The email is back in your inbox.} held {The email has been set aside in the folder “{folder}”.} asked {The email could not be moved, and is still in the folder “{folder}”.} other {The email is back in the folder “{folder}”.}}",
  "answer.many.subject": "Your question about {count, number} emails",
  "answer.many.threats":
    "{count, plural, one {Do not trust this email. Do not click anything in it, and do not answer it:} other {Do not trust these # emails. Do not click anything in them, and do not answer them:}}",
  "answer.many.unread":
    "{count, plural, one {This email could not be read in full, so be careful with it:} other {These # emails could not be read in full, so be careful with them:}}",
  "answer.many.nothingFound":
    "Nothing suspicious was found in {count, plural, one {one email} other {# emails}}. That is no guarantee.",
  "answer.many.held": "{count, plural, one {One email has} other {# emails have}} been set aside.",
  "answer.many.more": "and {count, number} more",
};
