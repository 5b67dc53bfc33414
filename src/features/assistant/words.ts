// Brings what people type, and the manual, to one spelling.

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Matches any of a comma-separated list of patterns, as whole words of a normalised text. */
export const anyOf = (patterns: string): RegExp =>
  new RegExp(`(?<![^ ])(?:${patterns.trim().split(/,\s+/).join("|")})(?![^ ])`);

const SHORTHAND = new Map(
  `u=you,r=are,ur=your,y=why,wat=what,wot=what,wht=what,hw=how,wen=when,wich=which,hav=have,cn=can,teh=the,frm=from,
  fro=from,abt=about,pls=please,plz=please,thx=thanks,ty=thanks,msg=message,msgs=messages,acct=account,acc=account,
  pw=password,pwd=password,wk=week,yday=yesterday,2day=today,rn=now,atm=now,idk=i dont know,whats=what is,wats=what is,
  wheres=where is,whos=who is,hows=how is,whys=why is,whens=when is,thats=that is,theres=there is,its=it is,im=i am,
  ive=i have,weve=we have,gimme=give me,wanna=want to,gonna=going to,howto=how to,sus=suspicious,crit=critical,
  crits=critical,fishing=phishing,mails=emails,mail=email,anythin=anything,smth=something,vs=versus,okay=ok,alright=ok,
  shud=should,wud=would,dis=this,da=the,iz=is,wuz=was,cuz=because,bc=because,info=information,cannot=cant,mom=mum,
  youve=you have,theyre=they are,theyve=they have,theyd=they would,hes=he is,shes=she is,itll=it will,
  2fa=twofactor,mfa=twofactor`
    .split(/,\s*/)
    .map((pair) => pair.split("=") as [string, string]),
);

const COMPOUNDS: [RegExp, string][] = [
  [/\b(two|2|multi)[ -](factor|step)\b/g, "twofactor"],
  [/\b(sign|log)(s|ed|ged|ing|ging)?[ -](in|on)(to)?\b/g, "signin"],
  [/\b(sign|log)(s|ed|ged|ing|ging)?( me)?[ -]?(out|off)\b/g, "signout"],
  [/\bback(s|ed|ing)?( it| this| everything)?[ -]up\b/g, "backup"],
  [/\b(heat|mail|in|white|black|block|allow|dark|server|real)[ -](map|box|list|web|wide|time)/g, "$1$2"],
  [/\be[ -]mail/g, "email"],
  [/\bfalse[ -](positive|alarm)s?\b/g, "falsepositive"],
  [/\b(this|that) ones\b/g, "$1 one is"],
  [/^(good )?(morning|afternoon|evening)(?=[,!.])/g, "hello"],
  [/\b(turn|show|crop|pop)(s|ed|ped)? up\b/g, "arrived"],
  [/\b(security|safety)[ -]wise\b/g, ""],
  [/\b(get|got) shot of\b/g, "get rid of"],
  [/\bweb ?(site)? address/g, "link"],
  [/,? (would|will|could|can) you\W*$/g, ""],
  [/\bthe (new|old)er one\b/g, "the $1est one"],
  [/\bsubject line/g, "subject"],
  [/\bpay pal\b/g, "paypal"],
  [/(?<!(?:last|past|get) \w+ )\b((?:day|week|month|year)s?) back\b/g, "$1 ago"],
];

/** An address, a domain, a setting or a date stays whole. */
const TOKEN =
  /[\p{L}\p{N}][\p{L}\p{N}_+-]*(?:[.@/][\p{L}\p{N}][\p{L}\p{N}_+-]*)+|\d{4}-\d\d-\d\d|[\p{L}\p{N}_]+|[.,;:?!\n]/gu;

export const CLAUSE_END = ";";

/** Lower-case words with one space between them, and `CLAUSE_END` for any punctuation. */
export function normalised(text: string): string {
  const joined = COMPOUNDS.reduce(
    (result, [pattern, word]) => result.replace(pattern, word),
    text.toLowerCase().replace(/['’`]/g, ""),
  );
  return (joined.match(TOKEN) ?? [])
    .map((token) => (/^[.,;:?!\n]$/.test(token) ? CLAUSE_END : (SHORTHAND.get(token) ?? token)))
    .map((token) => (/^[a-z]+(\/[a-z]+)+$/.test(token) ? token.replaceAll("/", " or ") : token))
    .join(" ")
    .replace(/( ;)+/g, " ;")
    .replace(/^; ?| ;$/g, "");
}

/** Words that never change what is asked: grammar, courtesy and worry. */
export const FILLER = wordSet(`; a about actually afraid again ah all already also am an and any anyone anything anyway
  anyways anxious are aria as asap ask asking at basically be because been being bit bother bro btw but by can cheers
  concerned confused could curious currently dear did do does doing done dude either else er erm even ever exactly far
  for freaking from get gets getting give go going gone got gotten had has have having he hello help her here hers hey
  hi him his hiya hm hmm honestly i id idea if in into is it just kind kindly kinda know let lets like little lol look
  looking love mate may maybe me might mind mine moment my myself need needs nervous now of oh ok omg on oops or our
  ours out over overwhelmed panicking perhaps please possible possibly pretty question quite rather really right say
  scared see seem seems she so some somebody someone something sorry sort still stuff super sure tell terrified thank
  thanks that the their them then there these they thing things think this those though to too totally ugh uh um up us
  very want wanted wants was we well were what whether which will with wonder wondering worried would wow yeah yes yet
  yo you your`);
