import { memo, type ReactNode } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { Link } from "wouter";
import { isProviderLink, isScreenLink } from "../../../src/contracts/assistant-limits";

/** Nothing here loads anything. Other elements give way to their text. */
const ELEMENTS = "p br strong em ul ol li code pre a h1 h2 h3 h4 table thead tbody tr th td".split(" ");

const Heading = ({ children }: { children?: ReactNode }): ReactNode => <p className="font-semibold">{children}</p>;

const COMPONENTS: Components = {
  ...{ h1: Heading, h2: Heading, h3: Heading, h4: Heading },
  table: ({ children }) => (
    <table className="w-full text-left text-xs [&_td]:border-t [&_td]:p-1 [&_td]:align-top [&_th]:p-1 [&_th]:font-semibold">
      {children}
    </table>
  ),
  a: ({ href = "", children }) => {
    if (isScreenLink(href)) {
      return (
        <Link href={href} className="link">
          {children}
        </Link>
      );
    }
    if (!isProviderLink(href)) return children;
    return (
      <a href={href} target="_blank" rel="noreferrer" className="link">
        {children}
      </a>
    );
  },
};

/** The server disarms a finished reply, but a draft arrives as the model wrote it. */
export const SafeMarkdown = memo(function SafeMarkdown({ text }: { text: string }): ReactNode {
  return (
    <div className="space-y-2 [overflow-wrap:anywhere] [&_code]:font-mono [&_code]:text-[0.8125rem] [&_li+li]:mt-1 [&_ol]:list-decimal [&_ol]:pl-5 [&_pre]:whitespace-pre-wrap [&_pre]:rounded-control [&_pre]:bg-ground [&_pre]:p-2 [&_strong]:font-semibold [&_ul]:list-disc [&_ul]:pl-4">
      <Markdown remarkPlugins={[remarkGfm]} allowedElements={ELEMENTS} unwrapDisallowed components={COMPONENTS}>
        {text}
      </Markdown>
    </div>
  );
});
