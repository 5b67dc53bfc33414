import { MailSearch, MessageCircleQuestion } from "lucide-react";
import { lazyExport, type RouteModule } from "../route-module";

export const messages: RouteModule = {
  screens: [
    {
      path: "/messages",
      access: "user",
      component: lazyExport(() => import("../../pages/messages"), "MessagesPage"),
      menu: { label: "Search Mail", icon: MailSearch },
    },
    {
      path: "/messages/:id",
      access: "user",
      component: lazyExport(() => import("../../pages/message"), "MessagePage"),
    },
    {
      path: "/questions",
      access: "user",
      component: lazyExport(() => import("../../pages/questions"), "QuestionsPage"),
      menu: { label: "Owners' Questions", icon: MessageCircleQuestion },
    },
  ],
};
