import type { Messages } from "..";

/** Model-translated from en.ts. */
export const es: Messages = {
  greeting: "Hola:",
  "greeting.named": "Hola, {name}:",
  signature: "Inboxmoat, que cuida de su correo\n(Nadie lee las respuestas a este aviso.)",
  "unknown.sender": "un desconocido",
  "unknown.subject": "sin asunto",
  "pretence.company": "Finge venir de una empresa conocida.",
  "pretence.person": "Finge venir de alguien que usted conoce.",
  "pretence.account": "Finge que hay un problema con una de sus cuentas.",
  "pretence.parcel": "Finge que hay un paquete esperándole.",
  "pretence.authority": "Finge ser un aviso oficial.",
  "pretence.money": "Finge que le espera dinero o un premio.",
  "pretence.bill": "Finge ser una factura para que usted llame.",
  "pretence.bankDetails": "Finge que hay que pagar a una cuenta bancaria nueva.",
  "pretence.blackmail": "Finge conocer secretos suyos para darle miedo.",
  "pretence.note": "Finge ser un aviso de Inboxmoat.",
  "pretence.file": "Lo que trae parece normal, pero puede dañar su ordenador.",
  "pretence.spam": "Parece publicidad que usted no ha pedido.",
  "pretence.other": "Puede que no venga de quien dice.",
  "advice.links": "No pulse nada en él y no dé contraseñas ni números de tarjeta.",
  "advice.money": "No conteste y no envíe dinero.",
  "advice.phone": "No llame al número que aparece y no pague nada.",
  "advice.files": "No abra sus archivos ni sus enlaces, y no siga sus instrucciones.",
  "advice.ignore": "No conteste y no compre nada.",
  "warning.subject": "Cuidado con «{subject}»",
  "warning.text": "Tenga cuidado con el correo «{subject}», que dice ser de {sender}.\n{pretence}\n{advice}",
  "digest.subject": "{count, plural, one {Se ha apartado un correo} other {Se han apartado # correos}}",
  "digest.opening":
    "{count, plural, one {Un correo parecía peligroso o no deseado y se ha apartado} other {# correos parecían peligrosos o no deseados y se han apartado}}.\nNo tiene que hacer nada.",
  "digest.byFolder": "Para recuperar un correo, muévalo de la carpeta «{folder}» a su bandeja de entrada.",
  "digest.byLink": "Para recuperar un correo, abra el enlace que hay debajo antes de {days, number} días.",
  "digest.entry": "«{subject}», que dice ser de {sender}",
  "digest.dangerous": "Este parece peligroso: pregunte antes a la persona que cuida de su correo.",
  "digest.more": "Hay {count, plural, one {uno} other {#}} más en la carpeta «{folder}».",
  "release.offer.title": "¿Quiere recuperar este correo?",
  "release.offer.text": "Si no lo esperaba, cierre esta página.",
  "release.button": "Devolverlo a mi buzón",
  "release.button.ask": "Pedir este correo",
  "release.released.title": "El correo ha vuelto",
  "release.released.text": "Lo encontrará en su buzón. Ya puede cerrar esta página.",
  "release.requested.title": "Ha pedido este correo",
  "release.requested.text":
    "La persona que cuida de su correo lo revisará primero. Si está de acuerdo, volverá a su buzón.",
  "release.refused.title": "Este correo sigue apartado",
  "release.refused.text":
    "La persona que cuida de su correo ha revisado «{subject}». Es mejor no abrirlo. Pregúntele si quiere saber más.",
  "release.spent.title": "Este enlace ya no funciona",
  "release.spent.text":
    "Ya se ha usado, o es demasiado antiguo o está incompleto. Si aún le falta el correo, pregunte a la persona que cuida de su correo.",
  "release.failed.title": "Ahora no ha funcionado",
  "release.failed.text": "No se ha perdido nada. Vuelva a probar el enlace más tarde.",
  "answer.subject": "Su pregunta sobre «{subject}»",
  "answer.subject.threat": "Su pregunta: cuidado con «{subject}»",
  "answer.dangerous": "Es muy probable que el correo «{subject}», que dice ser de {sender}, sea una estafa.",
  "answer.suspicious": "El correo «{subject}», que dice ser de {sender}, puede ser una estafa.",
  "answer.unwanted": "El correo «{subject}», que dice ser de {sender}, parece correo basura.",
  "answer.nothingFound":
    "No se ha encontrado nada sospechoso en el correo «{subject}», que dice ser de {sender}.\nEso no es una garantía.",
  "answer.caution": "Antes de pagar o dar una contraseña, llame al remitente a un número que usted ya conozca.",
  "answer.unread":
    "El correo «{subject}», que dice ser de {sender}, no se ha podido leer entero.\nPor eso no se sabe si es auténtico.",
  "answer.ownNote":
    "El aviso por el que pregunta es realmente de Inboxmoat.\nSi le advierte de un correo, la advertencia sigue en pie.",
  "answer.nothingForwarded":
    "Su mensaje no contenía ningún correo reenviado.\nAbra el correo que le hace dudar, pulse Reenviar y mándelo a la misma dirección.",
  "answer.attachedCopy": "Solo se ha podido revisar una copia, así que no se sabe quién lo envió de verdad.",
  "answer.inlineCopy":
    "Solo se ha podido revisar una copia del texto. No se sabe quién lo envió de verdad, y pueden faltar archivos o enlaces.",
  "answer.place":
    "{place, select, inbox {El correo está de nuevo en su bandeja de entrada.} held {El correo se ha apartado en la carpeta «{folder}».} asked {El correo no se ha podido mover y sigue en la carpeta «{folder}».} other {El correo está de nuevo en la carpeta «{folder}».}}",
  "answer.many.subject": "Su pregunta sobre {count, number} correos",
  "answer.many.threats":
    "No se fíe de {count, plural, one {este correo} other {estos # correos}}. No pulse nada y no conteste:",
  "answer.many.unread":
    "{count, plural, one {Este correo no se ha podido leer entero} other {Estos # correos no se han podido leer enteros}}. Tenga cuidado:",
  "answer.many.nothingFound":
    "No se ha encontrado nada sospechoso en {count, plural, one {un correo} other {# correos}}. Eso no es una garantía.",
  "answer.many.held": "{count, plural, one {Se ha apartado un correo.} other {Se han apartado # correos.}}",
  "answer.many.more": "y {count, number} más",
};
