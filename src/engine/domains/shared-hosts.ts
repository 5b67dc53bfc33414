// Hosts that many unrelated people use. A link to one says little about who sent it, and nothing about the next link.
import { wordList, wordSet } from "../text/word-list";
import type { Domain } from "./site";

/**
 * `shortener` hides a link's target. `hosting` serves anyone's pages. `documents` holds anyone's files and forms.
 * `tracker` counts clicks and sends mail for businesses. `popular` is linked from honest mail of every kind.
 */
export type SharedHostKind = "shortener" | "hosting" | "documents" | "tracker" | "popular";

const TABLES: Record<SharedHostKind, string> = {
  shortener: `
    bit.ly bitly.com bitly.ws j.mp t.co tinyurl.com tiny.cc tiny.one is.gd v.gd ow.ly buff.ly goo.gl cutt.ly cutt.us rb.gy
    rebrand.ly shorturl.at shorturl.ac t.ly s.id lnkd.in clck.ru u.to vk.cc qrco.de qr.codes q-r.to me-qr.com l.ead.me
    bl.ink short.gy short.io shorte.st adf.ly ouo.io soo.gd x.gd urlz.fr lc.cx snip.ly geni.us zpr.io t2m.io surl.li
    tr.ee linktr.ee lnk.bio bio.link encurtador.com.br abre.ai ln.run did.li kutt.it dub.sh shrtco.de page.link 2ly.link
    href.li tny.sh n9.cl acortar.link han.gl reurl.cc ppt.cc lihi.cc 0rz.tw urlr.me goo.su flowto.it scnv.io shor.by 2u.pw
    rebrandly.com shorturl.asia shorter.me short.cm tinu.be t1p.de kurzelinks.de ogy.de urlday.cc clck.su bit.do qr.io
    qrs.ly qr1.be qrfy.io qrfy.com qr.link qrcodes.pro linkin.bio beacons.ai taplink.cc solo.to msha.ke heylink.me
    campsite.bio bio.site hopp.bio linkr.bio lit.link gg.gg spoo.me tiny.pl urlis.net ur0.jp 00m.in encr.pw l1nq.com
    l1nk.dev acesse.one`,
  hosting: `
    storage.googleapis.com firebasestorage.googleapis.com storage.cloud.google.com sites.google.com script.google.com
    googleusercontent.com translate.goog appspot.com web.app firebaseapp.com run.app cloudfunctions.net blogspot.com
    s3.amazonaws.com on.aws amplifyapp.com cloudfront.net windows.net azurewebsites.net azurestaticapps.net azureedge.net
    azurefd.net cloudapp.azure.com pages.dev workers.dev r2.dev trycloudflare.com digitaloceanspaces.com ondigitalocean.app
    linodeobjects.com linodeusercontent.com backblazeb2.com wasabisys.com aliyuncs.com myqcloud.com appdomain.cloud
    contabostorage.com contaboserver.net vultrobjects.com secureserver.net vps.ovh.net vps.ovh.ca hstgr.cloud
    netlify.app vercel.app herokuapp.com onrender.com glitch.me repl.co replit.app replit.dev surge.sh fly.dev railway.app
    ngrok.io ngrok.app ngrok-free.app weebly.com weeblysite.com wixsite.com webflow.io godaddysites.com square.site
    mystrikingly.com jimdosite.com yolasite.com company.site carrd.co framer.app framer.website 000webhostapp.com hostingersite.com
    pantheonsite.io wpenginepowered.com cloudwaysapps.com mybluehost.me plesk.page cprapid.com tw1.ru swtest.ru beget.tech
    ipfs.io dweb.link cloudflare-ipfs.com cf-ipfs.com w3s.link nftstorage.link fleek.co mypinata.cloud arweave.net siasky.net
    telegra.ph duckdns.org ddns.net hopto.org zapto.org sytes.net no-ip.org dynv6.net nip.io sslip.io lovable.app
    github.io deno.dev koyeb.app zeabur.app edgeone.app 4everland.app csb.app stackblitz.io bolt.host
    lovableproject.com base44.app manus.space tiiny.site neocities.org w3spaces.com wixstudio.com wixstudio.io
    webnode.page site123.me ucraft.site webwave.dev tilda.ws jimdofree.com durable.co typedream.app softr.app
    glide.page bubbleapps.io teleporthq.app b12sites.com mobirisesite.com hpage.com ukit.me wuaze.com rf.gd
    infinityfreeapp.com great-site.net epizy.com 42web.io kesug.com atwebpages.com byethost.com ngrok.dev
    ngrok-free.dev loca.lt serveo.net lhr.life pinggy.link devtunnels.ms storjshare.io filebase.io lighthouse.storage
    b-cdn.net scw.cloud your-objectstorage.com supabase.co pythonanywhere.com hf.space mydns.jp dynu.net ddnsfree.com
    myftp.biz serveftp.com graph.org`,
  documents: `
    docs.google.com drive.google.com forms.gle lookerstudio.google.com forms.office.com forms.microsoft.com 1drv.ms
    onedrive.live.com sharepoint.com sway.office.com sway.cloud.microsoft dropbox.com dropboxusercontent.com box.com we.tl
    mega.nz mediafire.com jotform.com typeform.com tally.so notion.site canva.site gamma.app wa.me api.whatsapp.com t.me
    disk.yandex.ru forms.yandex.ru forms.yandex.com cdn.discordapp.com
    forms.cloud.microsoft sway.com customervoice.microsoft.com acrobat.adobe.com express.adobe.com indd.adobe.com
    coda.io airtable.com fillout.com cognitoforms.com formstack.com 123formbuilder.com wufoo.com paperform.co
    forms.app zohopublic.com zohopublic.eu flipsnack.com publuu.com heyzine.com scribehow.com padlet.com gofile.io
    pixeldrain.com catbox.moe filemail.com sendspace.com swisstransfer.com limewire.com 4shared.com`,
  tracker: `
    sendgrid.net sendgrid.com sendgrid.info list-manage.com mailchi.mp mailchimp.com mailchimpapp.net mcsv.net mcdlv.net
    rsgsv.net mandrillapp.com campaign-archive.com eepurl.com awstrack.me amazonses.com mailgun.org mailgun.net mailgun.com
    mailgun.info sparkpostmail.com sparkpost.com spgo.io pstmrk.it postmarkapp.com mtasv.net mjt.lu mailjet.com rs6.net
    constantcontact.com ccsend.com klclick.com klclick1.com klclick2.com klclick3.com klaviyo.com klaviyomail.com
    klaviyodns.com kmail-lists.com hubspotlinks.com hubspotemail.net hubspot.com hs-sites.com hubspotstarter.net hubspotlinksstarter.com forward-to-friend.com forwardtomyfriend.com
    netsuite.com xero.com freshbooks.com toasttab.com toast-restaurants.com opentable.com mindbodyonline.com
    schoolmessenger.com service-now.com atlassian.net myworkday.com doctolib.fr doctolib.de bazaarvoice.com bazaarvoice-cgc.com gappssmtp.com lmhostediq.com exct.net
    exacttarget.com salesforce.com pardot.com mktomail.com mktoweb.com marketo.com eloqua.com en25.com rsys5.com
    createsend.com createsend1.com cmail19.com cmail20.com sendibt2.com sendibt3.com sendibm1.com sendibm3.com
    sendinblue.com brevo.com brevosend.com sender-sib.com mlsend.com mailerlite.com mailersend.net aweber.com
    getresponse.com convertkit.com convertkit-mail.com convertkit-mail2.com kit.com kit-mail3.com beehiiv.com substack.com
    ghost.io buttondown.email buttondown.com activehosted.com acemlna.com acemlnb.com emsend.com customeriomail.com
    iterable.com braze.com sailthru.com intercom-mail.com intercom-clicks.com icptrack.com icpbounce.com icontact.com
    e2ma.net dotdigital.com dotmailer.com emarsys.net cleverreach.com crsend.com newsletter2go.com inxmail.com
    rapidmail.de emailsys1a.net soundestlink.com omnisend.com shopifyemail.com shopify.com myshopify.com bluecore.com
    attn.tv govdelivery.com ngpvan.com myngp.com everyaction.com actionnetwork.org actionkit.com nationbuilder.com
    bluestatedigital.com salsalabs.org convio.net blackbaud.com actblue.com winred.com anedot.com qualtrics.com
    surveymonkey.com medallia.com app.link onelink.me adj.st smart.link narvar.com aftership.com zendesk.com freshdesk.com
    lever.co greenhouse.io greenhouse-mail.io smartrecruiters.com icims.com workable.com workablemail.com ashbyhq.com
    jobvite.com teamtailor.com teamtailor-mail.com personio.de recruitee.com successfactors.com successfactors.eu taleo.net
    bamboohr.com myworkdayjobs.com hirevue.com alchemer.com inmoment.com confirmit.com smg.com feefo.com yotpo.com
    helpscout.net messagelabs.com mimecast.com mimecastprotect.com msgfocus.com cvent.com campaign-statistics.com sender.net apsis.one mailtrack.io smtp2go.com
    cmail1.com cmail2.com createsend2.com sendibt1.com sendibm2.com acemlnc.com acemlnd.com acems1.com emltrk.com
    bm23.com bronto.com listrak.com listrakbi.com rsys2.net responsys.net mkt51.net silverpop.com cheetahmail.com
    epsilon.com bfi0.com cordial.com cordial.io crdl.io exponea.com emarsys.com slgnt.eu selligent.com neolane.net
    mapp.com ecircle-ag.com episerver.net optivo.de srv2.de inxserver.com mailingwork.de artegic.net agnitas.de
    xqueue.de maileon.com sarbacane.com splio.com actito.com mailup.com magnews.net contactlab.it copernica.com
    spotler.com tripolis.com flexmail.eu webpower.eu salesmanago.pl ungapped.com voyado.com rule.io apsis.com
    trackedlink.net dotdigital-email.com dmtrk.net adestra.com pure360.com vision6.com.au dinamize.com allin.com.br
    cuenote.jp blueshift.com getblueshift.com moengage.com webengage.com netcorecloud.com useinsider.com
    attentivemobile.com actonsoftware.com clickdimensions.com informz.net magnetmail.net higherlogic.com myemma.com
    parentsquare.com finalsite.com blackboard.com powerschool.com infinitecampus.com infinitecampus.org skyward.com
    veracross.com myschoolapp.com factsmgt.com renweb.com schoology.com myschoolbucks.com schoolcashonline.com
    peachjar.com thrillshare.com parentpay.com parentmail.co.uk schoolcomms.com arbor-education.com arbor.sc
    bromcom.com satchelone.com classcharts.com scopay.com compass.education sentral.com.au webuntis.com untis.at
    schulmanager-online.de sdui.de index-education.net ecoledirecte.com spaggiari.eu magister.net somtoday.nl
    parnassys.net socialschools.nl smartschool.be librus.pl vulcan.edu.pl aula.dk schoolsoft.se inschool.fi
    mybrightwheel.com procaresoftware.com himama.com lillio.com famly.co tapestryjournal.com storypark.com kaymbu.com
    codmon.com athenahealth.com eclinicalworks.com healow.com followmyhealth.com nextgen.com phreesia.com phreesia.net
    zocdoc.com solutionreach.com demandforce.com demandforced3.com lh360.com revenuewell.com getweave.com
    nexhealth.com patientconnect365.com lumahealth.io tebra.com kareo.com janeapp.com accurx.com patientaccess.com
    drdoctor.co.uk patientsknowbest.com dentally.co hotdoc.com.au healthengine.com.au jameda.de samedi.de onedoc.ch
    maiia.com doctolib.it miodottore.it doctoralia.es doctoralia.com.br znanylekarz.pl zorgdomein.nl practo.com
    petdesk.com vetstoria.com ezyvet.com vetsource.com covetrus.com allydvm.com televet.com rxlocal.com
    digitalpharmacist.com pharmacy2u.co.uk tylertech.com tylerhost.net civicplus.com granicus.com accela.com
    opengov.com municipalonlinepayments.com govpilot.com everbridge.net getrave.com nixle.com seeclickfix.com
    achieveservice.com myrec.com activenetwork.com activecommunities.com invoicecloud.com invoicecloud.net
    paymentus.com smarthub.coop opower.com xpressbillpay.com kubra.com watersmart.com planningcenteronline.com
    churchcenter.com pushpay.com ccbchurch.com onrealm.org subsplash.com churchsuite.com church.tools shulcloud.com
    vancopayments.com sportsengine.com leagueapps.com sportsconnect.com playmetrics.com clubessential.com
    clubexpress.com membersfirst.com playhq.com clubspark.uk sportlink.nl abcfitness.com clubready.com glofox.com
    zenplanner.com wodify.com marianatek.com virtuagym.com magicline.com eversports.com perfectgym.com
    legendonlineservices.co.uk jackrabbitclass.com iclasspro.com zenoti.com phorest.com booker.com meevo.com
    joinblvd.com treatwell.co.uk treatwell.de planity.com salonized.com bokadirekt.se resy.com sevenrooms.com
    exploretock.com thefork.com lafourchette.com resdiary.com designmynight.com zenchef.com quandoo.com
    covermanager.com tablecheck.com olo.com chownow.com paytronix.com thanx.com punchh.com synxis.com travelclick.com
    cloudbeds.com mews.com mews.li siteminder.com revinate.com cendyn.com trustyou.com guesty.com appfolio.com
    appfolio.us rentcafe.com yardi.com realpage.com entrata.com residentportal.com managebuilding.com rentmanager.com
    propertyware.com buildinglink.com activebuilding.com clickpay.com fixflo.com goodlord.co reapit.com propertyme.com
    casavi.de paylocity.com paycom.com paycomonline.com paycomonline.net paycor.com ultipro.com ukg.com dayforce.com
    dayforcehcm.com trinet.com justworks.com rippling.com insperity.com myisolved.com hibob.com payfit.com datev.de
    sdworx.com nmbrs.nl afas.nl afas.online visma.com visma.net smarthr.jp classy.org bloomerang.co neoncrm.com
    donorperfect.com donorperfect.net etapestry.com networkforgood.com onecause.com givesmart.com qgiv.com
    fundraiseup.com engagingnetworks.app e-activist.com benevity.org iraiser.eu ticketmaster.com ticketmaster.co.uk
    axs.com seetickets.com etix.com eventim.de ticketek.com.au spektrix.com tessituranetwork.com audienceview.com
    ovationtix.com ticketsolve.com reservix.de ticketcorner.ch ticketone.it oeticket.com fareharbor.com
    servicetitan.com shopmonkey.io xtime.com lightspeedhq.com parcellab.com trustedshops.com powerreviews.com
    birdeye.com podium.com`,
  popular: `
    facebook.com fb.com fb.me instagram.com twitter.com x.com linkedin.com youtube.com youtu.be tiktok.com pinterest.com
    snapchat.com threads.net threads.com bsky.app reddit.com xing.com vimeo.com flickr.com tumblr.com medium.com line.me
    discord.gg twitch.tv spotify.com soundcloud.com yelp.com tripadvisor.com trustpilot.com google.com g.co g.page
    maps.app.goo.gl photos.app.goo.gl apple.com apple.co microsoft.com aka.ms zoom.us webex.com calendly.com eventbrite.com meetup.com
    github.com githubusercontent.com gitlab.com bitbucket.org sourceforge.net stackoverflow.com kernel.org gnu.org freedesktop.org readthedocs.io js.org
    debian.org ubuntu.com archlinux.org mozilla.org apache.org python.org ietf.org w3.org wikipedia.org archive.org
    arxiv.org doi.org nytimes.com washingtonpost.com wsj.com cnn.com bbc.com bbc.co.uk theguardian.com reuters.com
    apnews.com npr.org avast.com avg.com amzn.to a.co europa.eu
    bloomberg.com ft.com forbes.com cnbc.com nbcnews.com cbsnews.com foxnews.com usatoday.com latimes.com politico.com
    axios.com theatlantic.com economist.com wired.com theverge.com arstechnica.com techcrunch.com espn.com pbs.org
    telegraph.co.uk independent.co.uk thetimes.com cbc.ca theglobeandmail.com abc.net.au smh.com.au thehindu.com
    ndtv.com spiegel.de zeit.de faz.net sueddeutsche.de tagesschau.de heise.de orf.at derstandard.at srf.ch nzz.ch
    lemonde.fr lefigaro.fr elpais.com elmundo.es publico.pt corriere.it repubblica.it nos.nl nu.nl vrt.be tvn24.pl
    svt.se nrk.no dr.dk yle.fi eluniversal.com.mx nhk.or.jp nikkei.com asahi.com britannica.com merriam-webster.com
    wikimedia.org wiktionary.org imdb.com goodreads.com nature.com sciencedirect.com orcid.org who.int mayoclinic.org
    glassdoor.com bbb.org g2.com capterra.com kununu.com openstreetmap.org mapquest.com waze.com what3words.com
    f-droid.org`,
};

const KINDS = new Map(
  (Object.keys(TABLES) as SharedHostKind[]).flatMap((kind) =>
    wordList(TABLES[kind]).map((host) => [host, kind] as const),
  ),
);

/** The most specific entry wins: `sites.google.com` is hosting, though `google.com` is popular. */
export function sharedHostKind(host: string): SharedHostKind | null {
  for (let rest = host; rest.includes("."); rest = rest.slice(rest.indexOf(".") + 1)) {
    const kind = KINDS.get(rest);
    if (kind) return kind;
  }
  return null;
}

/** Endings that are free or nearly so, and that abuse reports list far beyond their share of honest sites. */
const THROWAWAY_SUFFIXES = wordSet(`
  xyz top click icu cyou cfd sbs bond buzz rest quest monster beauty hair skin makeup autos boats homes motorcycles yachts
  lol mom pics lat cam bar best fun pw tk ml ga cf gq su vip win bid loan men date party racing review stream trade
  download science faith cricket accountant webcam zip mov forum uno wang ren gdn surf casa christmas baby bet
  my.id biz.id web.id sa.com za.com ru.com us.com eu.com it.com de.com br.com jp.net in.net uk.net co.ua pp.ua
`);

/** Cheap too, but many honest shops and clubs have them. */
const CHEAP_SUFFIXES = wordSet(
  "shop store site online link live life club space website ws cc work help world today ink fit pro info biz services support digital email",
);

export const isThrowawayDomain = ({ suffix, site }: Domain): boolean =>
  THROWAWAY_SUFFIXES.has(suffix) || THROWAWAY_SUFFIXES.has(site);

export const isCheapDomain = (domain: Domain): boolean =>
  CHEAP_SUFFIXES.has(domain.suffix) || isThrowawayDomain(domain);

/** Only public bodies can register these. The last is Microsoft's cloud for the US government. */
export const isOfficialDomain = ({ suffix }: Domain): boolean =>
  /^(?:gov|mil|(?:gov|gouv|gob|go|gv|gc)\.[a-z]{2}|service\.gov\.uk|azurewebsites\.us)$/.test(suffix);

/** Only schools and universities can register these. */
export const isAcademicDomain = ({ suffix }: Domain): boolean => /^(?:edu|(?:edu|ac)\.[a-z]{2})$/.test(suffix);

/** A known service that sends mail in its users' names. */
export const isSendingService = ({ host }: Domain): boolean =>
  ["tracker", "popular"].includes(sharedHostKind(host) ?? "");
