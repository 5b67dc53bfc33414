import type { Messages } from "..";

/** Model-translated from en.ts. */
export const pt: Messages = {
  greeting: "Olá,",
  "greeting.named": "Olá, {name},",
  signature: "Inboxmoat, que protege o seu e-mail\n(Ninguém lê as respostas a este aviso.)",
  "unknown.sender": "um desconhecido",
  "unknown.subject": "sem assunto",
  "pretence.company": "Finge vir de uma empresa conhecida.",
  "pretence.person": "Finge vir de alguém que conhece.",
  "pretence.account": "Finge que há um problema com uma das suas contas.",
  "pretence.parcel": "Finge que há uma encomenda à sua espera.",
  "pretence.authority": "Finge ser um aviso oficial.",
  "pretence.money": "Finge que há dinheiro ou um presente à sua espera.",
  "pretence.bill": "Finge ser uma fatura para que telefone.",
  "pretence.bankDetails": "Finge que é preciso pagar para uma nova conta bancária.",
  "pretence.blackmail": "Finge saber segredos seus para meter medo.",
  "pretence.note": "Finge ser um aviso do Inboxmoat.",
  "pretence.file": "O que traz parece normal, mas pode danificar o seu computador.",
  "pretence.spam": "Parece publicidade que não pediu.",
  "pretence.other": "Pode não vir de quem diz.",
  "advice.links": "Não clique em nada e não dê senhas nem números de cartão.",
  "advice.money": "Não responda e não envie dinheiro.",
  "advice.phone": "Não ligue para o número indicado e não pague nada.",
  "advice.files": "Não abra os anexos nem os links, e não siga as instruções.",
  "advice.ignore": "Não responda e não compre nada.",
  "warning.subject": "Cuidado com “{subject}”",
  "warning.text": "Tenha cuidado com o e-mail “{subject}”, que diz ser de {sender}.\n{pretence}\n{advice}",
  "digest.subject": "{count, plural, one {Um e-mail foi posto} other {# e-mails foram postos}} de lado",
  "digest.opening":
    "{count, plural, one {Um e-mail parecia perigoso ou indesejado e foi posto} other {# e-mails pareciam perigosos ou indesejados e foram postos}} de lado.\nNão precisa de fazer nada.",
  "digest.byFolder": "Para recuperar um e-mail, mova-o da pasta “{folder}” para a caixa de entrada.",
  "digest.byLink": "Para recuperar um e-mail, abra o link por baixo dele dentro de {days, number} dias.",
  "digest.entry": "“{subject}”, que diz ser de {sender}",
  "digest.dangerous": "Este parece perigoso: pergunte primeiro à pessoa que cuida do seu e-mail.",
  "digest.more": "Há mais {count, plural, one {um} other {#}} na pasta “{folder}”.",
  "release.offer.title": "Quer recuperar este e-mail?",
  "release.offer.text": "Se não o esperava, basta fechar esta página.",
  "release.button": "Devolver à minha caixa",
  "release.button.ask": "Pedir este e-mail",
  "release.released.title": "O e-mail está de volta",
  "release.released.text": "Vai encontrá-lo na sua caixa de correio. Pode fechar esta página.",
  "release.requested.title": "Pediu este e-mail",
  "release.requested.text":
    "A pessoa que cuida do seu e-mail vai verificá-lo primeiro. Se concordar, ele volta para a sua caixa de correio.",
  "release.refused.title": "Este e-mail continua de lado",
  "release.refused.text":
    "A pessoa que cuida do seu e-mail verificou “{subject}”. É melhor não o abrir. Fale com ela se quiser saber mais.",
  "release.spent.title": "Este link já não funciona",
  "release.spent.text":
    "Já foi usado, ou é antigo demais ou está incompleto. Se o e-mail ainda lhe faz falta, fale com a pessoa que cuida do seu e-mail.",
  "release.failed.title": "Não foi possível agora",
  "release.failed.text": "Nada se perdeu. Tente o link de novo mais tarde.",
  "answer.subject": "A sua pergunta sobre “{subject}”",
  "answer.subject.threat": "A sua pergunta: cuidado com “{subject}”",
  "answer.dangerous": "É muito provável que o e-mail “{subject}”, que diz ser de {sender}, seja uma fraude.",
  "answer.suspicious": "O e-mail “{subject}”, que diz ser de {sender}, pode ser uma fraude.",
  "answer.unwanted": "O e-mail “{subject}”, que diz ser de {sender}, parece ser lixo.",
  "answer.nothingFound":
    "Não foi encontrado nada de suspeito no e-mail “{subject}”, que diz ser de {sender}.\nIsso não é uma garantia.",
  "answer.caution": "Antes de pagar ou dar uma senha, ligue para o remetente usando um número que já conheça.",
  "answer.unread":
    "Não foi possível ler todo o e-mail “{subject}”, que diz ser de {sender}.\nPor isso não se sabe se é verdadeiro.",
  "answer.ownNote":
    "O aviso sobre o qual perguntou é mesmo do Inboxmoat.\nSe ele alerta para um e-mail, o alerta continua válido.",
  "answer.nothingForwarded":
    "A sua mensagem não trazia nenhum e-mail encaminhado.\nAbra o e-mail de que desconfia, escolha Encaminhar e envie-o para o mesmo endereço.",
  "answer.attachedCopy": "Só foi possível verificar uma cópia, por isso não se sabe quem realmente o enviou.",
  "answer.inlineCopy":
    "Só foi possível verificar uma cópia do texto. Não se sabe quem realmente o enviou, e podem faltar anexos ou links.",
  "answer.place":
    "{place, select, inbox {O e-mail voltou para a sua caixa de entrada.} held {O e-mail foi posto de lado na pasta “{folder}”.} asked {Não foi possível mover o e-mail, que continua na pasta “{folder}”.} other {O e-mail voltou para a pasta “{folder}”.}}",
  "answer.many.subject": "A sua pergunta sobre {count, number} e-mails",
  "answer.many.threats":
    "Não confie {count, plural, one {neste e-mail} other {nestes # e-mails}}. Não clique em nada e não responda:",
  "answer.many.unread":
    "Não foi possível ler por inteiro {count, plural, one {este e-mail} other {estes # e-mails}}. Tenha cuidado:",
  "answer.many.nothingFound":
    "Não foi encontrado nada de suspeito {count, plural, one {num e-mail} other {em # e-mails}}. Isso não é uma garantia.",
  "answer.many.held": "{count, plural, one {Um e-mail foi posto} other {# e-mails foram postos}} de lado.",
  "answer.many.more": "e mais {count, number}",
};
