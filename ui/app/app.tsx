import { type ReactNode, useState } from "react";
import { Route, Switch } from "wouter";
import { useSessionState } from "../lib/session";
import { LandingPage } from "../pages/landing";
import { NotFoundPage } from "../pages/not-found";
import { Guard } from "./guard";
import { lazyExport } from "./route-module";
import { SCREENS } from "./routes";
import { Shell } from "./shell";

const SettingsScreen = lazyExport(() => import("./settings-screen"), "SettingsScreen");

export function App(): ReactNode {
  const { user, pending } = useSessionState().data ?? {};
  // Once this page has had a session, the dashboard's guard says what became of it, as on any other screen.
  const [isStranger, setStranger] = useState(true);
  if (isStranger && (user || pending)) setStranger(false);
  return (
    <Shell>
      <Switch>
        {isStranger && <Route path="/" component={LandingPage} />}
        {SCREENS.map(({ path, access, component: Screen }) => (
          <Route key={path} path={path}>
            <Guard access={access}>
              <Screen />
            </Guard>
          </Route>
        ))}
        <Route path="/settings/:section?">
          <Guard access="user">
            <SettingsScreen />
          </Guard>
        </Route>
        <Route component={NotFoundPage} />
      </Switch>
    </Shell>
  );
}
