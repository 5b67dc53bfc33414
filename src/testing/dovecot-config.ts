export interface DovecotOptions {
  /** Extensions that the server does not advertise. */
  hide?: ("MOVE" | "UIDPLUS" | "IDLE" | "SPECIAL-USE")[];
  /** Further capabilities to advertise, such as `MESSAGELIMIT=1000`. */
  advertise?: string[];
  /** Every folder lies under `INBOX.`, as on Courier and many shared hosts. */
  inboxPrefix?: boolean;
  /** The folders that every user starts with, and their special-use flags. Default: Sent, Drafts, Junk and Trash. */
  folders?: Record<string, string>;
  /** Accept OAuth tokens only. The URL is posted `token`, and answers `{"active":true,"email":USER}`. */
  introspectionUrl?: string;
  password?: string;
  /** Adds the master user `inboxmoat` with this password, who signs in to any mailbox as `USER*inboxmoat`. */
  masterPassword?: string;
  /**
   * Adds access rights and three namespaces: `Shared/USER/` for what `Dovecot.grant` shares, `Public/`, and virtual
   * folders, of which `Unread` shows the inbox's unread mail. `viewPrefix` renames the last from `Views`.
   */
  sharing?: boolean;
  viewPrefix?: string;
}

export interface DovecotPlace {
  directory: string;
  port: number;
  tlsPort: number;
  owner: { user: string; group: string; uid: number; gid: number };
}

export const DEFAULT_PASSWORD = "correct-horse";

const DEFAULT_FOLDERS = { Sent: "\\Sent", Drafts: "\\Drafts", Junk: "\\Junk", Trash: "\\Trash" };
const CAPABILITIES =
  "IMAP4rev1 SASL-IR LITERAL+ ID ENABLE IDLE NAMESPACE CHILDREN LIST-EXTENDED ESEARCH UIDPLUS MOVE SPECIAL-USE";

export const oauthConfig = (introspectionUrl: string): string => `introspection_mode = post
introspection_url = ${introspectionUrl}
username_attribute = email
active_attribute = active
active_value = true
`;

function sharingConfig(directory: string, { inboxPrefix, viewPrefix = "Views" }: DovecotOptions): string {
  const separator = inboxPrefix ? "." : "/";
  const namespace = (name: string, type: string, prefix: string[], location: string): string => `namespace ${name} {
  type = ${type}
  separator = ${separator}
  prefix = ${[...prefix, ""].join(separator)}
  location = ${location}
  list = children
  subscriptions = no
}`;
  return `mail_plugins = acl virtual
protocol imap {
  mail_plugins = acl virtual imap_acl
}
plugin {
  acl = vfile::cache_secs=0
  acl_shared_dict = file:${directory}/shares
}
${namespace("others", "shared", ["Shared", "%%u"], `maildir:${directory}/home/%%u/Maildir:UTF-8`)}
${namespace("everyone", "public", ["Public"], `maildir:${directory}/home/public/Maildir:UTF-8`)}
${namespace("views", "private", [viewPrefix], `virtual:${directory}/views:INDEX=~/views`)}
`;
}

const masterUserConfig = (directory: string): string => `auth_master_user_separator = *
passdb {
  driver = passwd-file
  args = ${directory}/master-users
  master = yes
}`;

export function dovecotConfig({ directory, port, tlsPort, owner }: DovecotPlace, options: DovecotOptions): string {
  const hidden: string[] = options.hide ?? [];
  const capabilities = [...CAPABILITIES.split(" "), ...(options.advertise ?? [])].filter((c) => !hidden.includes(c));
  const mailboxes = Object.entries(options.folders ?? DEFAULT_FOLDERS).map(
    ([name, use]) => `mailbox "${name}" {\n auto = subscribe\n special_use = ${use}\n}`,
  );
  const passdb = options.introspectionUrl
    ? `driver = oauth2\n args = ${directory}/oauth.conf`
    : `driver = static\n args = password=${options.password ?? DEFAULT_PASSWORD}`;

  return `base_dir = ${directory}/run
state_dir = ${directory}/run
log_path = ${directory}/log
listen = 127.0.0.1
protocols = imap
default_internal_user = ${owner.user}
default_internal_group = ${owner.group}
default_login_user = ${owner.user}
first_valid_uid = 1
first_valid_gid = 1
ssl_cert = <${directory}/cert.pem
ssl_key = <${directory}/key.pem
auth_mechanisms = ${options.introspectionUrl ? "xoauth2 oauthbearer" : "plain"}
auth_failure_delay = 0
auth_username_chars =
imap_capability = ${capabilities.join(" ")}
mail_location = maildir:~/Maildir:UTF-8
mail_fsync = never
# Otherwise an open connection does not see a folder that is written straight to disk.
mailbox_list_index = no
mail_max_userip_connections = 100
namespace inbox {
  inbox = yes
  prefix = ${options.inboxPrefix ? "INBOX." : ""}
  separator = ${options.inboxPrefix ? "." : "/"}
  ${mailboxes.join("\n")}
}
${options.sharing ? sharingConfig(directory, options) : ""}
${options.masterPassword ? masterUserConfig(directory) : ""}
passdb {
  ${passdb}
}
userdb {
  driver = static
  args = allow_all_users=yes uid=${owner.uid} gid=${owner.gid} home=${directory}/home/%u
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  service_count = 0
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = ${tlsPort}
  }
}
`;
}
