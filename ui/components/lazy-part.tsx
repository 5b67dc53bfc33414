import { type ReactNode, Suspense, useEffect, useEffectEvent } from "react";
import { CrashBoundary, LOAD_ADVICE } from "./crash-boundary";
import { useToast } from "./toast";

interface LazyPartProps {
  name: string;
  /** Closes the part. */
  onFailure: () => void;
  children: ReactNode;
}

function Failure({ name, onFailure }: Omit<LazyPartProps, "children">): null {
  const toast = useToast();
  const report = useEffectEvent(() => {
    toast({
      title: `${name} could not be opened`,
      description: LOAD_ADVICE,
      variant: "destructive",
      action: { label: "Reload", onClick: () => location.reload() },
    });
    onFailure();
  });
  useEffect(() => report(), []);
  return null;
}

/** A panel that is fetched when it is first opened. If that fails, a toast says so and the screen stays as it is. */
export function LazyPart({ children, ...failure }: LazyPartProps): ReactNode {
  return (
    <CrashBoundary fallback={<Failure {...failure} />}>
      <Suspense>{children}</Suspense>
    </CrashBoundary>
  );
}
