import type { Messages } from "..";

/** Model-translated from en.ts. */
export const fr: Messages = {
  greeting: "Bonjour,",
  "greeting.named": "Bonjour {name},",
  signature: "Inboxmoat, qui veille sur vos e-mails\n(Personne ne lit les réponses à ce message.)",
  "unknown.sender": "un inconnu",
  "unknown.subject": "sans objet",
  "pretence.company": "Il fait semblant de venir d’une entreprise connue.",
  "pretence.person": "Il fait semblant de venir d’une personne que vous connaissez.",
  "pretence.account": "Il fait croire à un problème avec l’un de vos comptes.",
  "pretence.parcel": "Il fait croire qu’un colis vous attend.",
  "pretence.authority": "Il se fait passer pour un avis officiel.",
  "pretence.money": "Il fait croire que de l’argent ou un cadeau vous attend.",
  "pretence.bill": "Il se fait passer pour une facture, pour vous pousser à téléphoner.",
  "pretence.bankDetails": "Il fait croire qu’il faut payer sur un nouveau compte bancaire.",
  "pretence.blackmail": "Il prétend connaître vos secrets pour vous faire peur.",
  "pretence.note": "Il se fait passer pour un message d’Inboxmoat.",
  "pretence.file": "Son contenu semble banal, mais peut abîmer votre ordinateur.",
  "pretence.spam": "Il ressemble à une publicité que vous n’avez pas demandée.",
  "pretence.other": "Il ne vient peut-être pas de la personne indiquée.",
  "advice.links": "Ne cliquez sur rien, et ne donnez ni mot de passe ni numéro de carte.",
  "advice.money": "N’y répondez pas et n’envoyez pas d’argent.",
  "advice.phone": "N’appelez pas le numéro indiqué et ne payez rien.",
  "advice.files": "N’ouvrez ni ses pièces jointes ni ses liens, et ne suivez pas ses instructions.",
  "advice.ignore": "N’y répondez pas et n’achetez rien.",
  "warning.subject": "Attention au message « {subject} »",
  "warning.text": "Méfiez-vous du message « {subject} », qui dit venir de {sender}.\n{pretence}\n{advice}",
  "digest.subject": "{count, plural, one {Un message a été mis} other {# messages ont été mis}} de côté",
  "digest.opening":
    "{count, plural, one {Un message semblait dangereux ou indésirable et a été mis} other {# messages semblaient dangereux ou indésirables et ont été mis}} de côté.\nVous n’avez rien à faire.",
  "digest.byFolder": "Pour récupérer un message, déplacez-le du dossier « {folder} » vers votre boîte de réception.",
  "digest.byLink": "Pour récupérer un message, ouvrez le lien placé dessous dans les {days, number} jours.",
  "digest.entry": "« {subject} », qui dit venir de {sender}",
  "digest.dangerous": "Celui-ci semble dangereux : demandez d’abord à la personne qui s’occupe de vos e-mails.",
  "digest.more": "{count, plural, one {Un autre se trouve} other {# autres se trouvent}} dans le dossier « {folder} ».",
  "release.offer.title": "Voulez-vous récupérer ce message ?",
  "release.offer.text": "Si vous ne l’attendiez pas, fermez simplement cette page.",
  "release.button": "Le remettre dans ma boîte",
  "release.button.ask": "Demander ce message",
  "release.released.title": "Le message est de retour",
  "release.released.text": "Vous le trouverez dans votre boîte. Vous pouvez fermer cette page.",
  "release.requested.title": "Vous avez demandé ce message",
  "release.requested.text":
    "La personne qui s’occupe de vos e-mails va d’abord le vérifier. Si elle est d’accord, il reviendra dans votre boîte.",
  "release.refused.title": "Ce message reste de côté",
  "release.refused.text":
    "La personne qui s’occupe de vos e-mails a vérifié « {subject} ». Il vaut mieux ne pas l’ouvrir. Demandez-lui si vous voulez en savoir plus.",
  "release.spent.title": "Ce lien ne fonctionne plus",
  "release.spent.text":
    "Il a déjà servi, ou il est trop ancien ou incomplet. Si le message vous manque encore, demandez à la personne qui s’occupe de vos e-mails.",
  "release.failed.title": "Cela n’a pas fonctionné",
  "release.failed.text": "Rien n’est perdu. Réessayez le lien plus tard.",
  "answer.subject": "Votre question sur « {subject} »",
  "answer.subject.threat": "Votre question : attention au message « {subject} »",
  "answer.dangerous": "Le message « {subject} », qui dit venir de {sender}, est très probablement une arnaque.",
  "answer.suspicious": "Le message « {subject} », qui dit venir de {sender}, est peut-être une arnaque.",
  "answer.unwanted": "Le message « {subject} », qui dit venir de {sender}, est sans doute un courrier indésirable.",
  "answer.nothingFound":
    "Rien de suspect n’a été trouvé dans le message « {subject} », qui dit venir de {sender}.\nCe n’est pas une garantie.",
  "answer.caution":
    "Avant de payer ou de donner un mot de passe, appelez l’expéditeur à un numéro que vous connaissez déjà.",
  "answer.unread":
    "Le message « {subject} », qui dit venir de {sender}, n’a pas pu être lu en entier.\nOn ne sait donc pas s’il est authentique.",
  "answer.ownNote":
    "L’avis sur lequel vous posez la question vient bien d’Inboxmoat.\nS’il vous met en garde contre un message, méfiez-vous toujours de ce message.",
  "answer.nothingForwarded":
    "Votre envoi ne contenait aucun message transféré.\nOuvrez le message qui vous inquiète, appuyez sur Transférer et envoyez-le à la même adresse.",
  "answer.attachedCopy": "Seule une copie a pu être vérifiée : on ne sait pas qui l’a vraiment envoyé.",
  "answer.inlineCopy":
    "Seule une copie du texte a pu être vérifiée. On ne sait pas qui l’a vraiment envoyé, et des fichiers ou des liens peuvent manquer.",
  "answer.place":
    "{place, select, inbox {Le message est de retour dans votre boîte de réception.} held {Le message a été mis de côté dans le dossier « {folder} ».} asked {Le message n’a pas pu être déplacé et reste dans le dossier « {folder} ».} other {Le message est de retour dans le dossier « {folder} ».}}",
  "answer.many.subject": "Votre question sur {count, number} messages",
  "answer.many.threats":
    "Méfiez-vous de {count, plural, one {ce message} other {ces # messages}}. Ne cliquez sur rien et ne répondez pas :",
  "answer.many.unread":
    "{count, plural, one {Ce message n’a pas pu être lu} other {Ces # messages n’ont pas pu être lus}} en entier. Faites attention :",
  "answer.many.nothingFound":
    "Rien de suspect n’a été trouvé dans {count, plural, one {un message} other {# messages}}. Ce n’est pas une garantie.",
  "answer.many.held": "{count, plural, one {Un message a été mis} other {# messages ont été mis}} de côté.",
  "answer.many.more": "et {count, number} de plus",
};
