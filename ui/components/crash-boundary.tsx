import { Component, type ReactNode } from "react";
import { errorMessage } from "../lib/api-error";
import { Button } from "./button";
import { Notice } from "./notice";

export const LOAD_ADVICE = "Check your connection, then reload. That also helps if the server was just upgraded.";

interface Props {
  /** A change clears the failure. */
  resetKey?: string;
  /** Shown in place of the notice. */
  fallback?: ReactNode;
  children: ReactNode;
}

/** Keeps the navigation alive when a screen fails, as it does when an upgrade has replaced the files it asks for. */
export class CrashBoundary extends Component<Props, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: errorMessage(error) };
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.failure && previous.resetKey !== this.props.resetKey) this.setState({ failure: undefined });
  }

  override render(): ReactNode {
    if (!this.state.failure) return this.props.children;
    if (this.props.fallback) return this.props.fallback;
    return (
      <Notice
        tone="danger"
        title="This screen could not be shown"
        className="mx-auto w-full max-w-3xl"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        {LOAD_ADVICE}
        <p className="wrap-anywhere mt-1 text-muted text-xs">The cause: {this.state.failure}</p>
      </Notice>
    );
  }
}
